//! The questions that a bare `tictactoe` asks on a terminal.

use std::io;

use tictactoe_core::{Dice, Mark, Rules};
use tictactoe_match::{First, Level, Match, Memory, NamedBoard, Player, Session, Settings, Size};

use crate::Result;
use crate::console::{Console, is_quit, yes_or_no};

const HELP: &str = "Enter takes the default in brackets, new takes all the rest, and quit leaves.";

/// The remembered match or a new one. `None` if the person leaves.
pub fn ask(console: &mut Console) -> io::Result<Option<Session>> {
    let mut interview = Interview { console, state: State::Asking };
    let memory = Memory::of_user();
    let remembered = memory.as_ref().and_then(|memory| memory.recall(Dice::new()));
    if let Some(session) = remembered.filter(|session| session.current().is_unfinished())
        && interview.goes_on_with(session.current())?
    {
        return Ok(Some(session));
    }

    let mut settings = Settings::new(interview.board()?);
    settings.o.player = interview.opponent(settings.o.player)?;
    settings.x.name =
        interview.ask("Your name, as X", settings.name(Mark::X), |text| Ok(text.parse()?))?;
    settings.o.name =
        interview.ask("Your opponent's name", settings.name(Mark::O), |text| Ok(text.parse()?))?;
    settings.first = interview.first(&settings)?;

    let mut session = Session::new(Match::new(settings), Dice::new());
    if let Some(memory) = memory {
        session.remember_in(memory);
    }
    Ok((interview.state != State::Left).then_some(session))
}

struct Interview<'a, 'b> {
    console: &'a mut Console<'b>,
    state: State,
}

#[derive(PartialEq)]
enum State {
    Asking,
    TakingDefaults,
    Left,
}

impl Interview<'_, '_> {
    fn goes_on_with(&mut self, current: &Match) -> io::Result<bool> {
        let (settings, game) = (current.settings(), current.game_count());
        let [x, o] = [Mark::X, Mark::O].map(|mark| settings.name(mark));
        self.say(&format!(
            "You left game {game} of {x} against {o} unfinished, on {}.",
            settings.rules
        ))?;
        let answer = self
            .ask("Go on with it", "yes", |text| Ok(yes_or_no(text).ok_or("answer yes or no")?))?;
        Ok(answer.unwrap_or(self.state == State::Asking))
    }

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

    fn opponent(&mut self, default: Player) -> io::Result<Player> {
        let levels = Level::ALL.iter().map(|&level| Player::Computer(level));
        let opponents: Vec<(u8, Player)> = (1..).zip(levels.chain([Player::Human])).collect();
        self.say("Whom do you want to play?")?;
        for (number, opponent) in &opponents {
            self.say(&match opponent {
                Player::Computer(level) => {
                    format!("  {number}  {level:<12}{}", level.description())
                }
                Player::Human => format!("  {number}  {:<12}two people at this keyboard", "friend"),
            })?;
        }
        let answer = self.ask("Opponent", default, |text| {
            match opponents.iter().find(|(number, _)| text.parse() == Ok(*number)) {
                Some(&(_, opponent)) => Ok(opponent),
                None => Ok(text.parse().or(Err("choose a number or a name from the list"))?),
            }
        })?;
        Ok(answer.unwrap_or(default))
    }

    fn first(&mut self, settings: &Settings) -> io::Result<First> {
        let answer = self.ask("Who starts: x, o or alternate", settings.usual_first(), |text| {
            let is_named = |&mark: &Mark| settings.name(mark).to_lowercase() == text.to_lowercase();
            let named = [Mark::X, Mark::O].into_iter().find(is_named).map(First::Always);
            Ok(text.parse().or_else(|error| named.ok_or(error))?)
        })?;
        Ok(answer.unwrap_or(settings.usual_first()))
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        if self.state == State::Asking { self.console.say(text) } else { Ok(()) }
    }

    /// Asks until the answer parses. `None` stands for the default.
    fn ask<T>(
        &mut self,
        question: &str,
        default: impl std::fmt::Display,
        parse: impl Fn(&str) -> Result<T>,
    ) -> io::Result<Option<T>> {
        while self.state == State::Asking {
            let line = match self.console.ask(&format!("{question} [{default}]>"))? {
                Some(Ok(line)) => line,
                Some(Err(too_long)) => {
                    self.console.refuse(too_long)?;
                    continue;
                }
                None => "quit".to_owned(),
            };
            match line.trim().to_lowercase().as_str() {
                "" => break,
                "help" => self.say(HELP)?,
                "new" => self.state = State::TakingDefaults,
                // A person may be called Q.
                word => match parse(line.trim()) {
                    Ok(answer) if word != "quit" => return Ok(Some(answer)),
                    Err(error) if !is_quit(word) => self.console.refuse(error)?,
                    _ => self.state = State::Left,
                },
            }
        }
        Ok(None)
    }
}
