/** The editor's first page: the ways to start, and the scenarios that this browser keeps. */

import { get } from "../client/api.js";
import { reporting } from "../lib/announce.js";
import { ask } from "../lib/dialog.js";
import { h, render } from "../lib/dom.js";
import { saveFile } from "../lib/download.js";
import { formatTime } from "../lib/format.js";
import { ErrorBox, fileButton } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";
import { upload } from "../lobby/setup/upload.js";
import { PICTURE_TYPES, readPicture, setPicture } from "./board/picture.js";
import { withEmptyBoard } from "./board/reshape.js";
import { fileOf } from "./draft/file.js";
import { addDraft, copyName, forgetDraft } from "./draft/keeper.js";
import { deleteScenario, listScenarios, readScenario } from "./draft/library.js";

/** @import { Offer } from "../client/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Kept } from "./draft/library.js" */
/** @import { ScenarioDraft } from "./types.js" */

/** The battles whose armies arrive by road, and so suit any board. */
const ARMIES = ["gettysburg", "first-day"];

/** @param {HTMLElement} root @param {boolean} missed The address named a scenario that is not here. */
export async function showLibrary(root, missed) {
  /** @type {Offer} */
  const offer = await get("api/offer");
  const error = new ErrorBox();
  /** @param {() => Promise<ScenarioDraft>} make */
  const start = (make, tab = "board") =>
    error.attempt(async () => location.assign(`#/editor/${await addDraft(await make())}/${tab}`));

  async function draw() {
    const kept = await listScenarios().catch(() => []);
    render(root, () =>
      h(
        "div",
        { class: "page stack editor-library" },
        h("h1", {}, t("editor.title")),
        h("p", { class: "editor-intro" }, t("editor.intro")),
        missed && h("p", { class: "notice", role: "alert" }, t("editor.not-here")),
        h("div", { class: "editor-ways" }, fromPicture(), fromShipped(), fromTable(), fromFile()),
        error.element,
        kept.length > 0 && [
          h("h2", {}, t("editor.library")),
          h("ul", { class: "editor-kept" }, kept.map(row)),
          h("p", { class: "muted" }, t("editor.library.note")),
        ],
      ),
    );
  }

  function fromPicture() {
    const battles = offer.scenarios.filter(({ id }) => ARMIES.includes(id));
    const options = battles.map(({ id, title }) =>
      h("option", { value: id }, t("editor.start.picture.armies", { title })),
    );
    const trace = (/** @type {File} */ file) =>
      start(async () => {
        const armies = /** @type {HTMLSelectElement} */ (root.querySelector("[name=armies]")).value;
        const [picture, ours] = await Promise.all([readPicture(file), get(`api/editor/shipped/${armies}`)]);
        const document = { ...withEmptyBoard(ours), name: t("editor.start.picture.name") };
        setPicture(document.board, picture);
        return document;
      });
    const select = h("select", { name: "armies", "aria-label": t("editor.start.picture.which") }, options);
    return way(
      "picture",
      h("div", { class: "row" }, select, fileButton(t("editor.picture.choose"), PICTURE_TYPES, trace)),
    );
  }

  function fromShipped() {
    // Those that the host has added have no description.
    const shipped = offer.scenarios.filter(({ description }) => description);
    const onsubmit = (/** @type {any} */ event) => {
      event.preventDefault();
      const { id, title } = shipped[event.currentTarget.elements.scenario.selectedIndex];
      start(async () => ({ ...(await get(`api/editor/shipped/${id}`)), name: t("editor.own-name", { title }) }));
    };
    const options = shipped.map(({ id, title }) => h("option", { value: id }, title));
    const select = h("select", { name: "scenario", "aria-label": t("lobby.scenario") }, options);
    return way("shipped", h("form", { class: "row", onsubmit }, select, h("button", {}, t("editor.start.shipped.go"))));
  }

  function fromTable() {
    const name = t("editor.start.position.name");
    const onclick = () => start(async () => ({ ...(await get("api/editor/shipped/gettysburg")), name }), "position");
    return way("position", h("div", {}, h("button", { type: "button", onclick }, t("editor.start.position.go"))));
  }

  function fromFile() {
    const open = (/** @type {File} */ file) => start(() => upload("api/editor/open", file, offer.scenario_bytes));
    return way("file", fileButton(t("editor.start.file.go"), ".toml", open));
  }

  /** @param {Kept} kept */
  function row({ id, updated, document: { name, board } }) {
    /** @type {(label: string, work: () => unknown) => HTMLElement} */
    const button = (label, work) => h("button", { type: "button", class: "quiet", onclick: reporting(work) }, label);
    const whole = async (/** @type {(document: ScenarioDraft) => unknown} */ use) => {
      const kept = await readScenario(id);
      if (kept) await use(kept.document);
      await draw();
    };
    async function remove() {
      const question = { title: t("editor.delete"), message: t("editor.delete.sure", { name }) };
      if (!(await ask({ ...question, confirm: t("editor.delete"), danger: true }))) return;
      await deleteScenario(id);
      forgetDraft(id);
      await draw();
    }
    const about = t("editor.about", { count: Object.keys(board.areas).length, time: formatTime(updated) });
    return h(
      "li",
      { class: "card", key: id },
      h("a", { href: `#/editor/${id}` }, h("strong", {}, name || t("editor.title")), h("small", {}, about)),
      button(t("editor.save"), () => whole((document) => saveFile(fileOf(document)))),
      button(t("editor.copy"), () => whole((document) => addDraft({ ...document, name: copyName(name) }))),
      button(t("editor.delete"), remove),
    );
  }

  setTitle(t("editor.title"));
  await draw();
}

/** @param {string} kind @param {Child} control */
function way(kind, control) {
  const note = h("p", { class: "muted" }, t(`editor.start.${kind}.note`));
  return h("section", { class: "card" }, h("h2", {}, t(`editor.start.${kind}`)), note, control);
}
