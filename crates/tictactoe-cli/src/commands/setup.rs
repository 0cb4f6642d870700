//! The questions that a bare `tictactoe` asks on a terminal. They fill in the flags of `play`.

use std::io::{self, Write};

use tictactoe_match::{Level, PlayOptions, Player, Settings, Size};

use crate::Result;
use crate::console::{Console, is_quit};

const HELP: &str = "Enter takes the default in brackets, new takes all the rest, and quit leaves.";

/// `None` if the person leaves.
pub fn ask(console: &mut Console) -> io::Result<Option<PlayOptions>> {
    let levels = Level::ALL.iter().map(|&level| Player::Computer(level));
    let opponents: Vec<Player> = levels.chain([Player::Human]).collect();
    writeln!(console, "Whom do you want to play?")?;
    for (number, opponent) in (1..).zip(&opponents) {
        match opponent {
            Player::Computer(level) => {
                writeln!(console, "  {number}  {level:<12}{}", level.description())?
            }
            Player::Human => {
                writeln!(console, "  {number}  {:<12}two people at this keyboard", "friend")?
            }
        }
    }

    let mut interview = Interview { console, is_over: false, has_left: false };
    let (mut options, mut settings) = (PlayOptions::default(), Settings::default());
    options.o = interview.ask("Opponent", settings.o.player, |text| {
        let numbered = (1..).zip(&opponents).find(|(number, _)| text.parse() == Ok(*number));
        match numbered {
            Some((_, &opponent)) => Ok(opponent),
            None => Ok(text.parse().or(Err("choose a number or a name from the list"))?),
        }
    })?;
    settings.o.player = options.o.unwrap_or(settings.o.player);

    let [x, o] = [tictactoe_core::Mark::X, tictactoe_core::Mark::O].map(|mark| settings.name(mark));
    options.x_name = interview.ask("Your name, as X", x, |text| Ok(text.parse()?))?;
    options.o_name = interview.ask("Your opponent's name", o, |text| Ok(text.parse()?))?;

    options.board.size =
        interview.ask("Board, up to 20x20", Size::default(), |text| Ok(text.parse()?))?;
    if let Some(size) = options.board.size.filter(|&size| size != Size::default())
        && let Ok(rules) = size.rules(None)
    {
        options.board.line = interview.ask("How many in a row win", rules.line(), |text| {
            Ok(size.rules(Some(text.parse().or(Err("that is not a whole number"))?))?.line())
        })?;
    }
    Ok((!interview.has_left).then_some(options))
}

struct Interview<'a, 'b> {
    console: &'a mut Console<'b>,
    is_over: bool,
    has_left: bool,
}

impl Interview<'_, '_> {
    /// Asks until the answer parses. `None` stands for the default.
    fn ask<T>(
        &mut self,
        question: &str,
        default: impl std::fmt::Display,
        parse: impl Fn(&str) -> Result<T>,
    ) -> io::Result<Option<T>> {
        while !self.is_over {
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
                "help" => writeln!(self.console, "{HELP}")?,
                "new" => self.is_over = true,
                // A person may be called Q.
                word => match parse(line.trim()) {
                    Ok(answer) if word != "quit" => return Ok(Some(answer)),
                    Err(error) if !is_quit(word) => self.console.refuse(error)?,
                    _ => (self.is_over, self.has_left) = (true, true),
                },
            }
        }
        Ok(None)
    }
}
