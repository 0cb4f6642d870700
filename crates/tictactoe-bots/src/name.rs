//! Bots as the command line names them: a level, or an outside program.

use std::ffi::OsStr;
use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use tictactoe_core::{Bot, BotError, Cancel, Mark, Rules};
use tictactoe_match::Level;
use tictactoe_match::text::{printable, typed_path};

use crate::gomocup::{self, Engine, Setting};
use crate::program::{Launch, Program};

/// The ways to name a program, as the end of a list of choices.
pub const PROGRAMS: &str = "cs50:FILE, run:COMMAND or gomocup:COMMAND";

/// The bot that a name stands for.
pub type AnyBot = Box<dyn Bot + Send>;

/// A level, or one of the [`PROGRAMS`]. It prints as it was typed, but safely.
#[derive(Debug, Clone)]
pub struct BotName {
    /// What was typed.
    pub typed: String,
    /// The time that a program has for one answer, unless it is the default.
    pub timeout: Option<Duration>,
    /// What to tell a Gomocup engine.
    pub settings: Vec<Setting>,
    kind: Kind,
}

#[derive(Debug, Clone)]
enum Kind {
    Level(Level),
    Program(Launch),
    Engine(Launch),
}

impl BotName {
    /// `file` as a bot, `with` `cs50`, `run:COMMAND` or `gomocup:COMMAND`. A level's name stays a
    /// level, unless there is such a file.
    pub fn with(with: &str, file: &Path) -> Result<BotName, String> {
        let typed = text_of(file.as_os_str());
        // A command would take such a name for a flag.
        let is_like_a_flag = typed.starts_with(['-', '+']) && file.exists();
        let argument = if is_like_a_flag { &Path::new(".").join(file) } else { file };
        let program = match with.split_once(':') {
            Some(("run", command)) => Kind::Program(Launch::run(command, Some(argument))?),
            Some(("gomocup", command)) => Kind::Engine(Launch::run(command, Some(argument))?),
            None if with.eq_ignore_ascii_case("cs50") => Kind::Program(Launch::Cs50(file.into())),
            _ => {
                return Err(format!(
                    "--with takes cs50, run:COMMAND or gomocup:COMMAND, not {with:?}"
                ));
            }
        };
        let kind = match typed.parse() {
            Ok(level) if !file.is_file() => Kind::Level(level),
            _ => program,
        };
        Ok(BotName { typed, timeout: None, settings: Vec::new(), kind })
    }

    pub(crate) fn cs50_file(&self) -> Option<&Path> {
        match &self.kind {
            Kind::Program(Launch::Cs50(file)) => Some(file),
            _ => None,
        }
    }

    pub(crate) fn is_program(&self) -> bool {
        !matches!(self.kind, Kind::Level(_))
    }

    /// Whether it speaks the Gomocup protocol.
    pub fn is_engine(&self) -> bool {
        matches!(self.kind, Kind::Engine(_))
    }

    /// Refuses a game that this bot cannot play.
    pub fn check(&self, rules: Rules, first: Mark) -> Result<(), String> {
        if self.cs50_file().is_some() && (rules, first) != (Rules::CLASSIC, Mark::X) {
            return Err("a CS50 bot plays only three in a row on 3x3, with X first".into());
        }
        if self.is_engine() && rules.line() != gomocup::LINE {
            return Err(format!(
                "a Gomocup engine plays only five in a row, not {rules}; try --size 15"
            ));
        }
        Ok(())
    }

    /// The time that it has for one answer. `None` for a level.
    pub(crate) fn time_limit(&self) -> Option<Duration> {
        match &self.kind {
            Kind::Level(_) => None,
            Kind::Program(launch) => Some(self.timeout.unwrap_or(launch.default_timeout())),
            Kind::Engine(_) => {
                Some(self.timeout.unwrap_or(Engine::default_timeout(&self.settings)))
            }
        }
    }

    /// The bot, with its program running.
    pub fn start(&self, rules: Rules) -> Result<AnyBot, BotError> {
        let timeout = self.time_limit().unwrap_or_default();
        Ok(match &self.kind {
            Kind::Level(level) => Box::new(level.strategy(Cancel::new())),
            Kind::Program(launch) => {
                Box::new(Program::start(launch, timeout).map_err(BotError::NoAnswer)?)
            }
            Kind::Engine(launch) => {
                Box::new(Engine::start(launch, timeout, &self.settings, rules)?)
            }
        })
    }

    /// The bot in `slot`, which is started first if it is not there.
    pub(crate) fn started<'a>(
        &self,
        slot: &'a mut Option<AnyBot>,
        rules: Rules,
    ) -> Result<&'a mut dyn Bot, BotError> {
        Ok(match slot {
            Some(bot) => bot.as_mut(),
            None => slot.insert(self.start(rules)?).as_mut(),
        })
    }
}

/// Bytes that are not UTF-8 are written as `\xe9`, so that two such names still differ.
fn text_of(name: &OsStr) -> String {
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

impl FromStr for BotName {
    type Err = String;

    fn from_str(text: &str) -> Result<BotName, String> {
        let kind = match text.split_once(':') {
            Some(("run", command)) => Kind::Program(Launch::run(command, None)?),
            Some(("gomocup", command)) => Kind::Engine(Launch::run(command, None)?),
            Some(("cs50", "")) => return Err("a file must follow cs50:".into()),
            Some(("cs50", file)) => Kind::Program(Launch::Cs50(typed_path(file))),
            _ => Kind::Level(text.parse().map_err(|error| format!("{error}, {PROGRAMS}"))?),
        };
        Ok(BotName { typed: text.to_owned(), timeout: None, settings: Vec::new(), kind })
    }
}

impl fmt::Display for BotName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&printable(&self.typed))
    }
}
