//! The questions that a bare `tictactoe` asks on a terminal.

use std::fmt::Display;
use std::io;

use tictactoe_core::{Mark, Rules};
use tictactoe_match::{
    Action, Controller, First, Match, Name, NamedBoard, Player, Settings, Setup, Size,
};

use crate::Result;
use crate::console::{Console, is_quit, yes_or_no};

const HELP: &str = "Enter takes the default in brackets, new takes all the rest, and quit leaves.";

/// The actions that lead to the match that the person wants. `None` if they leave.
pub fn ask(controller: &Controller, console: &mut Console) -> io::Result<Option<Vec<Action>>> {
    let mut interview = Interview { console, state: State::Asking };
    let latest = super::latest(controller);
    if let Some(latest) = &latest {
        interview.say(&format!("Your latest match: {latest}."))?;
        let read = |text: &str| Ok(yes_or_no(text).ok_or("answer yes or no")?);
        let answer = interview.ask("Go on with it", "yes", read)?;
        // `new` and `quit` give no answer either, but they do not mean the default.
        let took_default = answer.is_none() && interview.state == State::Asking;
        if answer == Some(true) || took_default {
            return Ok(Some(vec![Action::Resume(latest.clone())]));
        }
    }

    let mut setup = Setup::of(&Settings::new(interview.board()?));
    setup.players[Mark::O as usize] = interview.opponent(&setup.settings())?;
    for (mark, question) in [(Mark::X, "Your name, as X"), (Mark::O, "Your opponent's name")] {
        let read = |text: &str| Ok(text.parse::<Name>()?.to_string());
        let name = interview.ask(question, setup.settings().name(mark), read)?;
        setup.names[mark as usize] = name.unwrap_or_default();
    }
    setup.first = interview.first(&setup.settings())?;
    if interview.state == State::Left {
        return Ok(None);
    }

    let declined = latest.as_ref().map(|latest| latest.current().id());
    let chosen = setup.settings();
    Ok(Some(match controller.latest_with(&chosen) {
        Some(theirs) if Some(theirs.current().id()) == declined => {
            vec![Action::Start(Match::new(chosen))]
        }
        // The second action sets who starts.
        Some(theirs) => vec![Action::Resume(theirs), Action::Adopt(chosen)],
        None => vec![Action::Adopt(chosen)],
    }))
}

struct Interview<'a> {
    console: &'a mut Console,
    state: State,
}

#[derive(PartialEq)]
enum State {
    Asking,
    TakingDefaults,
    Left,
}

impl Interview<'_> {
    fn board(&mut self) -> io::Result<Rules> {
        // They have no numbers, since 3 could then be the third of them or 3x3.
        self.say("Which board?")?;
        for board in NamedBoard::ALL {
            self.say(&format!("  {:<9}{board}", board.name))?;
        }
        self.say("  or any size up to 20x20, such as 5 or 7x6")?;
        let answer = self.ask("Board", NamedBoard::ALL[0].name, |text| {
            match NamedBoard::ALL.iter().find(|board| board.name.eq_ignore_ascii_case(text)) {
                Some(board) => Ok((board.rules(), None)),
                None if matches!(text.parse(), Ok(1 | 2)) => {
                    Err("the list has no numbers; type a name from it, or a size".into())
                }
                None => {
                    let size: Size = text.parse()?;
                    Ok((size.rules(None)?, Some(size).filter(|&size| size != Size::default())))
                }
            }
        })?;
        let (rules, custom) = answer.unwrap_or((Rules::CLASSIC, None));
        let Some(size) = custom else { return Ok(rules) };
        let chosen = self.ask("How many in a row win", rules.line(), |text| {
            Ok(size.rules(Some(text.parse().or(Err("that is not a whole number"))?))?)
        })?;
        Ok(chosen.unwrap_or(rules))
    }

    fn opponent(&mut self, usual: &Settings) -> io::Result<Option<Player>> {
        self.say("Whom do you want to play?")?;
        for player in Player::all() {
            let name = if player == Player::Human { "friend".into() } else { player.to_string() };
            self.say(&format!("  {name:<12}{}", player.description(usual.rules)))?;
        }
        self.say("  1 to 10     finer steps, from the weakest up")?;
        self.ask("Opponent", usual.o.player, |text| Ok(text.parse()?))
    }

    fn first(&mut self, settings: &Settings) -> io::Result<Option<First>> {
        self.ask("Who starts: x, o or alternate", settings.first, |text| {
            let is_named = |&mark: &Mark| settings.name(mark).to_lowercase() == text.to_lowercase();
            let named = [Mark::X, Mark::O].into_iter().find(is_named).map(First::Always);
            Ok(text.parse().or_else(|error| named.ok_or(error))?)
        })
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        if self.state == State::Asking { self.console.say(text) } else { Ok(()) }
    }

    /// Asks until the answer parses. `None` stands for the default.
    fn ask<T>(
        &mut self,
        question: &str,
        default: impl Display,
        parse: impl Fn(&str) -> Result<T>,
    ) -> io::Result<Option<T>> {
        while self.state == State::Asking {
            let line = self.console.ask(&format!("{question} [{default}]>"))?;
            let line = line.as_deref().unwrap_or("quit");
            match line.to_lowercase().as_str() {
                "" => break,
                "help" => self.say(HELP)?,
                "new" => self.state = State::TakingDefaults,
                // A person may be called Q.
                word => match parse(line) {
                    Ok(answer) if word != "quit" => return Ok(Some(answer)),
                    Err(error) if !is_quit(word) => self.console.refuse(error)?,
                    _ => self.state = State::Left,
                },
            }
        }
        Ok(None)
    }
}
