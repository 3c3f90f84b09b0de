-- The maps that have a shape of their own, drawn by hand. Each number is a cave, with a column to
-- spare on either side for brackets. Four columns of marks go beside it, or else below it.
local maps = require("maps")

---@class wumpus.Plan
---@field art string
---@field width integer with the marks
---@field below boolean? with a clear row under the marks, so that they belong to the cave above
---@field tight boolean? marks touch their cave's number, since the next cave is close

---@type { map: typein.Cave, [integer]: wumpus.Plan }[] the widest first
return {
  {
    map = maps.built.dodecahedron,
    {
      width = 57,
      art = [[
      ╭───────────────────1───────────────────╮
     ╱                    │                    ╲
    ╱            7────────8────────9            ╲
   ╱           ╱   ╲             ╱   ╲           ╲
  ╱           ╱     ╲           ╱     ╲           ╲
 5───────────6      17────────18      10───────────2
  ╲         ╱        │         │        ╲         ╱
   ╲      15────────16        19─────────11      ╱
    ╲        ╲         ╲    ╱          ╱        ╱
     ╲        ╲          20           ╱        ╱
      ╲        ╲          │          ╱        ╱
       ╲       14────────13─────────12       ╱
        ╲     ╱                       ╲     ╱
         ╲   ╱                         ╲   ╱
           4─────────────────────────────3
]],
    },
    {
      width = 40,
      tight = true,
      art = [[
╭──5──────────────1──────────────2─────╮
│  │              │              │     │
│  6───────7──────8──────9──────10     │
│  │       │             │       │     │
│  │      17────────────18       │     │
│  │       │             │       │     │
│ 15──────16            19──────11     │
│  │       ╰─────20──────╯       │     │
│  │              │              │     │
│ 14─────────────13─────────────12     │
│  │                             │     │
╰──4─────────────────────────────3─────╯
]],
    },
  },
  {
    map = maps.built.mobius,
    {
      width = 40,
      below = true,
      art = [[
╭──────1─────3─────5─────7─────9──────╮
│      │     │     │     │     │      │
│      │     │     │     │     │      │
│ ╭────2─────4─────6─────8────10────╮ │
│ │                                 │ │
│ │                                 │ │
╰─┼───20────18────16────14────12────╯ │
  │    │     │     │     │     │      │
  │    │     │     │     │     │      │
  ╰───19────17────15────13────11──────╯
]],
    },
  },
  {
    map = maps.built.beads,
    {
      width = 40,
      tight = true,
      art = [[
   ╭────────────────────────╮
 ╭─1──────╮              ╭─20─────╮
 │        │              │        │
 2────────3             18───────19
 │        │              │        │
 ╰─4──────╯              ╰─17─────╯
   │                        │
 ╭─5──────╮              ╭─16─────╮
 │        │              │        │
 6────────7             14───────15
 │        │              │        │
 ╰─8──────╯              ╰─13─────╯
   │                        │
   │  ╭──────10──────╮      │
   ╰──9       │     12──────╯
      ╰──────11──────╯
]],
    },
  },
}
