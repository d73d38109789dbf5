// The quiz. Every reply is here already, so it works on a page with no kernel too.

const LETTERS = "ABCD";
const ARROWS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** An element. `html` comes from our own bank, where Python has escaped it. */
function make(tag, className, html = "") {
  return Object.assign(document.createElement(tag), { className, innerHTML: html });
}

/** One question. A wrong choice gets its reply, and the learner chooses again. */
function questionElement(question, heading, { onFirstChoice, onSolved }) {
  const section = make("section", "quiz-question");
  section.tabIndex = -1; // so that letters work after a click on its text
  section.setAttribute("role", "group");
  section.setAttribute("aria-label", heading);
  section.append(make("p", "quiz-label", heading), make("div", "", question.problem));

  const isSolved = () => section.querySelector(".quiz-right");
  for (const [index, choice] of question.choices.entries()) {
    const row = make("div", "quiz-choice");
    const letter = make("span", "quiz-letter", LETTERS[index]);
    const button = make("button", "");
    const reply = make("p", "quiz-reply");
    reply.setAttribute("aria-live", "polite");
    button.append(letter, make("span", "", choice.text));
    button.onclick = () => {
      if (reply.hasChildNodes()) return;
      // Once it is solved, the other replies can be read at no cost.
      if (!isSolved() && !section.querySelector(".quiz-wrong")) onFirstChoice(choice.isRight);
      row.classList.add(choice.isRight ? "quiz-right" : "quiz-wrong");
      letter.textContent = choice.isRight ? "✓" : "✗";
      const verdict = choice.isRight ? "Right." : "No.";
      reply.innerHTML = `<strong>${verdict}</strong> ${choice.reply}`;
      if (choice.isRight) onSolved(section);
    };
    row.append(button, reply);
    section.append(row);
  }
  return section;
}

/** Arrows move between the choices, and a letter picks one. */
function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const choices = target.closest(".quiz-question")?.querySelectorAll(".quiz-choice button");
  const chosen = key.length === 1 && choices?.[LETTERS.indexOf(key.toUpperCase())];
  if (chosen) {
    chosen.focus();
    chosen.click();
  } else if (key in ARROWS && buttons.includes(target)) {
    buttons[buttons.indexOf(target) + ARROWS[key]]?.focus();
    event.preventDefault();
  }
}

function render({ model, el }) {
  const root = make("div", "boggle quiz");
  const score = make("p", "quiz-score");
  const count = model.get("_places").length;
  const firstChoices = new Map(); // whether each place's first question was got right
  root.setAttribute("role", "group");
  root.setAttribute("aria-label", model.get("_title"));
  root.addEventListener("keydown", onKey);
  score.setAttribute("role", "status");

  function showScore() {
    const right = [...firstChoices.values()].filter(Boolean).length;
    score.textContent = firstChoices.size
      ? `${firstChoices.size} of ${count} answered, ${right} right at the first try.`
      : "Click a choice, or Tab to a question and type its letter.";
  }

  /** The question at `place`, or with a later `turn`, another of its kind. */
  function ask(place, turn) {
    const question = model.get("_places")[place][turn];
    return questionElement(question, `${place + 1}. ${question.label}`, {
      onFirstChoice(isRight) {
        if (turn === 0) firstChoices.set(place, isRight);
        showScore();
        const answer = { place, name: question.name, is_right: isRight };
        model.set("_answers", [...model.get("_answers"), answer]);
        model.save_changes();
      },
      onSolved(section) {
        if (!model.get("_places")[place][turn + 1]) return;
        const again = make("button", "quiz-again", "Try another");
        again.onclick = () => {
          const next = ask(place, turn + 1);
          section.replaceWith(next);
          next.focus();
        };
        section.append(again);
      },
    });
  }

  root.append(...Array.from({ length: count }, (_, place) => ask(place, 0)), score);
  showScore();
  el.append(root);
}

export default { render };
