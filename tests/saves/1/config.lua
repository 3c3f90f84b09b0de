return {
  wumpus = { arrows = 3 },
  furtrader = { furs = { rabbit = { high = 20 }, haggis = false } },
}
