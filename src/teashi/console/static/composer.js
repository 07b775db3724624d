// The box to write in, with the files to send. Nothing is cleared until the server has taken it.

import { newId } from "./a2a.js";
import { fill, h } from "./dom.js";
import { bytes } from "./format.js";
import { failureView } from "./parts.js";
import { t } from "./strings.js";

export class Composer {
  #send;
  #draft;
  #busy = false;
  #sending = false;
  #chips = h("ul.chips");
  #error = h("div");
  #button = h("button.primary", { type: "submit" }, t.send);
  #text = h("textarea", {
    rows: 1,
    // On a phone, the keyboard would cover the page.
    "data-first": matchMedia("(pointer: fine)").matches,
    placeholder: t.placeholder,
    "aria-label": t.message,
    oninput: () => this.#write(this.#text.value),
    onkeydown: (event) => this.#key(event),
    onpaste: (event) => this.#paste(event),
  });

  /** `send(text, files, messageId)` resolves once the message is accepted. `extra` has further controls to show. */
  constructor(draft, send, extra) {
    [this.#draft, this.#send] = [draft, send];
    const onchange = ({ target }) => {
      this.#attach(target.files);
      target.value = "";
    };
    const picker = h("label.button.quiet.picker", t.attach, h("input", { type: "file", multiple: true, onchange }));
    const row = h("div.composer-row", picker, extra, h("span.keys.line", t.keys), this.#button);
    const onsubmit = (event) => this.#submit(event);
    this.element = h("form.composer", { onsubmit }, this.#error, h("div.composer-box", this.#chips, this.#text, row));
    this.#text.value = draft.text;
    this.#show(draft.files);
    requestAnimationFrame(() => this.#fit());
  }

  set busy(busy) {
    this.#busy = busy;
    this.#button.disabled = busy || this.#sending;
  }

  focus() {
    this.#text.focus({ preventScroll: true });
  }

  suggest(text) {
    this.#write(text);
    this.focus();
  }

  takeDropsOn(area) {
    const during = (over) => (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      area.classList.toggle("dropping", over);
      if (event.type === "drop") this.#attach(event.dataTransfer.files);
    };
    area.addEventListener("dragover", during(true));
    area.addEventListener("dragleave", during(false));
    area.addEventListener("drop", during(false));
  }

  #key(event) {
    // The Enter that confirms a Japanese conversion must not send. Safari reports it only as key code 229.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    if (event.ctrlKey || event.metaKey || !matchMedia("(pointer: coarse)").matches) this.#submit(event);
  }

  #paste(event) {
    // Cells copied from Excel come with a picture of themselves. The text is what is meant.
    if (event.clipboardData.types.includes("text/plain")) return;
    this.#attach(event.clipboardData.files);
  }

  async #submit(event) {
    event.preventDefault();
    const draft = this.#draft;
    const { text, files } = draft;
    if (this.#button.disabled || !(text.trim() || files.length)) return;
    this.#sending = this.#button.disabled = true;
    fill(this.#error);
    // The reply may be lost after the server has taken the message. Under the same id, it will not run twice.
    const same = draft.attempt?.text === text && draft.attempt.files === files;
    draft.attempt = same ? draft.attempt : { text, files, id: newId() };
    try {
      await this.#send(text, files, draft.attempt.id);
      draft.attempt = null;
      if (draft.text.startsWith(text)) this.#write(draft.text.slice(text.length));
      this.#show(draft.files.filter((file) => !files.includes(file)));
    } catch (error) {
      fill(
        this.#error,
        failureView(error, () => fill(this.#error, h("p.notice", { role: "status" }, t.sendAgain))),
      );
    }
    this.#sending = false;
    this.busy = this.#busy;
  }

  #attach(files) {
    this.#show([...this.#draft.files, ...files]);
  }

  #show(files) {
    this.#draft.files = files;
    const chip = (file) => {
      const onclick = () => {
        this.#show(files.filter((other) => other !== file));
        this.focus();
      };
      const remove = h("button.quiet", { onclick, "aria-label": t.remove(file.name) }, "×");
      return h("li.chip", h("span.line", file.name), h("span.muted", bytes(file.size)), remove);
    };
    fill(this.#chips, files.map(chip));
  }

  #write(text) {
    if (this.#text.value !== text) this.#text.value = text;
    this.#draft.text = text;
    this.#fit();
  }

  #fit() {
    this.#text.style.height = "auto";
    this.#text.style.height = `${this.#text.scrollHeight}px`;
  }
}
