// The sound of a move, and the flourish at the end of a game.

/** In hertz. */
const NOTES = { X: [523], O: [392], won: [523, 659, 784, 1047], lost: [392, 330, 262], drawn: [440, 440] };
/** In seconds, from one note to the next. */
const NOTE_GAP = 0.11;
const VOLUME = 0.07;
const CONFETTI = 36;

class Effects {
  #isOn = ifAllowed(() => localStorage.getItem(SOUND)) !== "off";
  /** @type {AudioContext | undefined} */
  #audio;

  constructor() {
    const button = find("#sound", HTMLElement);
    button.setAttribute("aria-checked", String(this.#isOn));
    button.addEventListener("click", () => {
      this.#isOn = !this.#isOn;
      button.setAttribute("aria-checked", String(this.#isOn));
      ifAllowed(() => localStorage.setItem(SOUND, this.#isOn ? "on" : "off"));
      this.#play(NOTES.X);
    });
  }

  /**
   * Marks the move that has just been made.
   * @param {View} view
   */
  afterMove({ isOver, moves, mark, sides }) {
    const mover = moves[moves.length - 1].mark;
    if (!isOver) return this.#play(NOTES[mover]);
    if (!mark) return this.#play(NOTES.drawn);
    if (!sides.some((side) => side.mark === mark && side.isHere)) return this.#play(NOTES.lost);
    this.#play(NOTES.won);
    throwConfetti();
  }

  /** @param {number[]} notes */
  #play(notes) {
    // A browser allows sound only once the page has been touched.
    if (!this.#isOn || navigator.userActivation?.hasBeenActive === false) return;
    const audio = (this.#audio ??= ifAllowed(() => new AudioContext()));
    if (!audio) return;
    audio.resume().catch(() => {});
    notes.forEach((frequency, index) => {
      const start = audio.currentTime + index * NOTE_GAP;
      const end = start + 2 * NOTE_GAP;
      const tone = new OscillatorNode(audio, { type: "triangle", frequency });
      const fade = new GainNode(audio, { gain: 0 });
      fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.008);
      fade.gain.exponentialRampToValueAtTime(VOLUME / 100, end);
      tone.connect(fade).connect(audio.destination);
      tone.start(start);
      tone.stop(end);
    });
  }
}

/** `board.css` flies each piece out from the middle of the board. */
function throwConfetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = make("i");
    piece.style.setProperty("--angle", `${index / CONFETTI}turn`);
    piece.style.setProperty("--reach", String(0.45 + 0.55 * Math.random()));
    return piece;
  });
  find("#confetti", HTMLElement).replaceChildren(...pieces);
}
