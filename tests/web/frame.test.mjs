// The page as a site such as itch.io shows it, with no forms, modals, clipboard or storage.
import assert from "node:assert/strict";
import { fileURLToPath, pathToFileURL } from "node:url";
import { answerBox, asked, button, PAGE, type } from "./browser.mjs";
import { write } from "./terminal.mjs";
import { HOSTED, sees, visit } from "./visitor.mjs";

const SITE = `<!doctype html><input aria-label="Chat"><iframe width="1200" height="740"
  sandbox="allow-scripts allow-downloads" src="${HOSTED}#game=taxman&set=size%3D12"></iframe>`;

visit(
  "in a sandboxed frame everything works, or says why it may not",
  async ({ open, profile }) => {
    await profile.route(HOSTED, (route) => route.fulfill({ path: fileURLToPath(PAGE) }));
    const site = await open("", pathToFileURL(write("site.html", SITE)).href);
    const page = await (await site.locator("iframe").elementHandle()).contentFrame();
    await asked(page);
    await button(page, "Dismiss").click();
    await type(page, "11");
    await answerBox(page).fill("9");
    await button(page, "Send").click();
    await sees(page, "You take 9");

    await button(page, "Share").click();
    await button(page, "Copy").click();
    await button(page, "Copied").waitFor();
    await site.getByLabel("Chat").press("ControlOrMeta+v");
    assert.equal(
      await site.getByLabel("Chat").inputValue(),
      await page.getByLabel("Link").inputValue(),
    );
    await Promise.all([site.waitForEvent("download"), button(page, "Download the save").click()]);
    await sees(page.getByRole("dialog"), "If no file arrives");
    await button(page, "Dismiss").click();
    await button(page, "Close").click();

    await button(page, "Set up").click();
    await page.getByLabel("size", { exact: true }).fill("7");
    await button(page, "Start this game").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await asked(page);
    assert.equal(await page.locator(".line-answer").count(), 0);

    await page.getByRole("link", { name: "typein" }).click();
    await button(page, "Throw away Taxman").click();
    await button(page, "Throw it away").click();
    await page.locator(".shelf li").waitFor({ state: "detached" });
  },
);
