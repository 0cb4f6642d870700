//! The commands at the prompt.

use std::io;

use tictactoe_core::{Cancel, ParseSquareError};
use tictactoe_match::text::typed_path;
use tictactoe_match::{Action, Controller, FileError, Recent, Refusal, Step};

use super::show;
use crate::console::{Console, is_quit, yes_or_no};

const HELP: &str = "\
Type a square's name (b2), its number (5), or its row and column (2 3). Or:
  undo       take back your last move and any reply, or a new game
  redo       put back what undo took
  hint       suggest a move, and say why
  review     list the last game's mistakes; review 4 plays on from its move 4
  board      draw the board again
  score      show the score
  save FILE  save the match there, now and after every change
  new        start another game; an unfinished one scores nothing
  against    change opponent, as in against expert, against 5 or against friend
  matches    list the recent matches; matches 2 goes on with the second
  delete N   delete the match with that number, after asking
  help       show this
  quit       leave";

const GAME_OVER: &str = "the game is over; type new, review or help";
const NO_MATCH: &str = "there is no recent match yet";
pub const AFTER_A_FAILURE: &str = "retry to ask it again, or undo, new or quit";

/// What a line asks for next.
#[derive(PartialEq)]
pub enum Next {
    Ask,
    Redraw,
    Quit,
}

struct Prompt<'a> {
    controller: &'a mut Controller,
    console: &'a mut Console,
    /// The matches as they were last numbered, since another program may reorder them.
    listed: Vec<Recent>,
}

/// Takes lines until one changes the game or leaves it.
pub fn run(controller: &mut Controller, console: &mut Console) -> io::Result<Next> {
    let mut prompt = Prompt { controller, console, listed: Vec::new() };
    while let Some(line) = prompt.console.ask(&show::prompt(prompt.controller))? {
        let next = prompt.obey(&line)?;
        if next != Next::Ask {
            return Ok(next);
        }
    }
    Ok(Next::Quit)
}

impl Prompt<'_> {
    fn obey(&mut self, line: &str) -> io::Result<Next> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let offers_another = self.console.is_terminal && !self.controller.is_in_play();
        let has_failed = self.controller.is_in_play() && !self.controller.is_persons_turn();
        match (word.to_lowercase().as_str(), rest.trim()) {
            _ if offers_another && yes_or_no(line) == Some(false) => return Ok(Next::Quit),
            _ if offers_another && (line.is_empty() || yes_or_no(line) == Some(true)) => {
                return self.apply(Action::NewGame);
            }
            _ if is_quit(line) => return Ok(Next::Quit),
            ("", _) => {}
            ("help" | "?", "") => self.console.say(HELP)?,
            ("board", "") => show::board(self.controller.current(), self.console)?,
            ("score", "") => show::score(self.controller.current(), self.console)?,
            ("new", "") => return self.apply(Action::NewGame),
            ("undo", "") => return self.apply(Action::Undo),
            ("redo", "") => return self.apply(Action::Redo),
            ("retry", "") if has_failed => return Ok(Next::Redraw),
            ("hint", "") => return self.hint(),
            ("review", number) => return self.review(number),
            ("against", opponent) => return self.against(opponent),
            ("matches", "") => self.list()?,
            ("matches", number) => return self.resume(number),
            ("delete", number) => return self.delete(number),
            ("save", "") => self.console.refuse("save needs a file, as in: save match.toml")?,
            ("save", typed) => {
                return Ok(self.attempt(Action::SaveAs(typed_path(typed)))?.unwrap_or(Next::Ask));
            }
            (word, _) => return self.play(line, word),
        }
        Ok(Next::Ask)
    }

    fn play(&mut self, line: &str, word: &str) -> io::Result<Next> {
        match self.controller.current().settings().rules.parse_square(line) {
            Ok(square) => self.apply(Action::Play(square)),
            Err(error @ ParseSquareError::Unreadable(_)) => match nearest_command(word) {
                Some(command) => self.refuse(format!("{word:?} is unknown.\nTry {command}")),
                None if !self.controller.is_in_play() => self.refuse(GAME_OVER),
                None => self.refuse(format!("{error}.\nType help for more")),
            },
            Err(error) => self.refuse(error),
        }
    }

    fn hint(&mut self) -> io::Result<Next> {
        if let Some(refused) = self.attempt(Action::Hint)? {
            return Ok(refused);
        }
        self.think();
        show::hint(self.controller, self.console).map(|()| Next::Ask)
    }

    /// Lists the mistakes of the last finished game, or plays on from the move with this `number`.
    fn review(&mut self, number: &str) -> io::Result<Next> {
        let Some(index) = self.controller.current().last_finished() else {
            return self.refuse("no game of this match is over yet");
        };
        if let Some(refused) = self.attempt(Action::Step(Step::Game(index)))? {
            return Ok(refused);
        }
        let length = self.controller.whole().moves().len();
        match index_among(length, number) {
            Some(moves) => return self.apply(Action::PlayFrom(moves)),
            None if number.is_empty() => {
                self.think();
                show::mistakes(self.controller, self.console)?;
            }
            None => {
                _ = self.refuse(format!("review takes the number of a move, from 1 to {length}"))?
            }
        }
        Ok(self.attempt(Action::Step(Step::Present))?.unwrap_or(Next::Ask))
    }

    fn against(&mut self, opponent: &str) -> io::Result<Next> {
        match opponent.parse() {
            Ok(opponent) => self.change_match(Action::Against(opponent)),
            Err(_) if opponent.is_empty() => self.refuse("against needs a level, or friend"),
            Err(error) => self.refuse(error),
        }
    }

    fn list(&mut self) -> io::Result<()> {
        let mut damaged = Vec::new();
        let rows = self.controller.recent();
        self.listed =
            rows.filter_map(|row| row.map_err(|entry| damaged.push(entry)).ok()).collect();
        if self.listed.is_empty() {
            self.console.refuse(NO_MATCH)?;
        } else {
            show::matches(&self.listed, self.console)?;
        }
        damaged.iter().for_each(show::damage);
        Ok(())
    }

    /// The match with this `number` in the list, or else the reason why there is none.
    fn listed(&mut self, number: &str) -> Result<Recent, String> {
        if self.listed.is_empty() {
            self.listed = self.controller.recent().flatten().collect();
        }
        match index_among(self.listed.len(), number) {
            Some(index) => Ok(self.listed[index].clone()),
            None if self.listed.is_empty() => Err(NO_MATCH.to_owned()),
            None => Err(format!("give the number of a match, from 1 to {}", self.listed.len())),
        }
    }

    fn resume(&mut self, number: &str) -> io::Result<Next> {
        match self.listed(number) {
            Ok(recent) => self.change_match(Action::Resume(recent)),
            Err(reason) => self.refuse(reason),
        }
    }

    fn delete(&mut self, number: &str) -> io::Result<Next> {
        let recent = match self.listed(number) {
            Ok(recent) => recent,
            Err(reason) => return self.refuse(reason),
        };
        self.console.say(format!("That is {recent}; {}.", recent.details()))?;
        let answer = self.console.ask("Delete it for good [no]>")?;
        if answer.as_deref().and_then(yes_or_no) != Some(true) {
            return self.console.say("The match stays.").map(|()| Next::Ask);
        }
        self.apply(Action::Delete(recent))
    }

    fn change_match(&mut self, action: Action) -> io::Result<Next> {
        if let Some(refused) = self.attempt(action)? {
            return Ok(refused);
        }
        show::introduction(self.controller.current(), self.console).map(|()| Next::Redraw)
    }

    fn think(&mut self) {
        if let Some(job) = self.controller.job() {
            self.controller.accept(job.run(Cancel::new()));
        }
    }

    fn apply(&mut self, action: Action) -> io::Result<Next> {
        Ok(self.attempt(action)?.unwrap_or(Next::Redraw))
    }

    /// `None` if it is done. Otherwise it says why not, in the words of this prompt.
    fn attempt(&mut self, action: Action) -> io::Result<Option<Next>> {
        let applied = self.controller.apply(action);
        show::notices(self.controller, self.console)?;
        let Err(refusal) = applied else { return Ok(None) };
        let next = match refusal {
            Refusal::Behind => self.refuse(refusal).map(|_| Next::Redraw),
            Refusal::GameOver => self.refuse(GAME_OVER),
            Refusal::NotYourTurn => {
                self.refuse(format!("it is the program's move; type {AFTER_A_FAILURE}"))
            }
            Refusal::File(FileError::NotOurs { .. }) => {
                self.refuse(format!("{refusal}, by --resume"))
            }
            _ => self.refuse(refusal),
        };
        next.map(Some)
    }

    fn refuse(&mut self, reason: impl std::fmt::Display) -> io::Result<Next> {
        self.console.refuse(reason).map(|()| Next::Ask)
    }
}

/// The index of the one that `number` names, of so many that are numbered from 1.
fn index_among(count: usize, number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < count)
}

/// The command of the help that `word` is a slip for: one letter is wrong, missing, extra or
/// swapped with the next.
fn nearest_command(word: &str) -> Option<&'static str> {
    let mut commands = HELP.lines().skip(1).filter_map(|line| line.split_whitespace().next());
    commands.find(|command| strsim::osa_distance(word, command) <= 1)
}
