//! Bots as the command line names them.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use clap_lex::OsStrExt;
use tictactoe_core::{Cancel, Mark, Rules};
use tictactoe_match::Level;
use tictactoe_match::text::{printable, typed_path};

use super::launch::Launch;
use super::{AnyBot, Program};

/// The flags that say how to run programs.
#[derive(Debug, clap::Args)]
pub struct BotOptions {
    /// Take each BOT but a level as a file: for the CS50 adapter, or as this command's last argument
    #[arg(long, value_name = "cs50|run:COMMAND", requires = "bots")]
    with: Option<String>,
    #[command(flatten)]
    pub timeout: Timeout,
}

#[derive(Debug, Clone, Copy, clap::Args)]
pub struct Timeout {
    /// How long a program may take over one answer [default: 30, and 120 for cs50:]
    #[arg(long, value_name = "SECONDS", value_parser = crate::seconds::parse)]
    timeout: Option<Duration>,
}

impl BotOptions {
    /// The bots that were typed, if they can play the game with these rules that `first` starts.
    pub fn names(
        &self,
        typed: &[OsString],
        rules: Rules,
        first: Mark,
    ) -> Result<Vec<BotName>, String> {
        let name = |argument: &OsString| {
            let typed = text_of(argument);
            let name = match &self.with {
                None if needs_with(&typed) => {
                    let advice = "put --with cs50 or --with run:COMMAND before plain file names";
                    return Err(format!("{typed:?} is not a bot; {advice}"));
                }
                None => match argument.strip_prefix("cs50:") {
                    // The text of such a name would open no file.
                    Some(file) if file.to_str().is_none() => {
                        BotName { typed, kind: Kind::Program(Launch::Cs50(file.into())) }
                    }
                    _ => typed.parse()?,
                },
                Some(with) => BotName::with(with, Path::new(argument))?,
            };
            name.check(rules, first).map(|()| name)
        };
        typed.iter().map(name).collect()
    }
}

/// Bytes that are not UTF-8 are written as `\xe9`, so that two such names still differ.
fn text_of(argument: &OsStr) -> String {
    let chunks = argument.as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

/// Whether it is a bare file, or a pattern that its prefix kept the shell from expanding.
fn needs_with(typed: &str) -> bool {
    match typed.parse::<BotName>() {
        Ok(_) => typed.starts_with("cs50:") && typed.contains('*'),
        Err(_) => Path::new(typed).is_file(),
    }
}

/// A level, `run:COMMAND` or `cs50:FILE`. It prints as it was typed.
#[derive(Debug, Clone)]
pub struct BotName {
    pub typed: String,
    kind: Kind,
}

#[derive(Debug, Clone)]
enum Kind {
    Level(Level),
    Program(Launch),
}

impl BotName {
    fn with(with: &str, file: &Path) -> Result<BotName, String> {
        let typed = text_of(file.as_os_str());
        let launch = match with.strip_prefix("run:") {
            // The command would take such a name for a flag.
            Some(command) if typed.starts_with(['-', '+']) && file.exists() => {
                Launch::run(command, Some(&Path::new(".").join(file)))?
            }
            Some(command) => Launch::run(command, Some(file))?,
            None if with.eq_ignore_ascii_case("cs50") => Launch::Cs50(file.into()),
            None => return Err(format!("--with takes cs50 or run:COMMAND, not {with:?}")),
        };
        let kind = match typed.parse() {
            Ok(level) if !file.is_file() => Kind::Level(level),
            _ => Kind::Program(launch),
        };
        Ok(BotName { typed, kind })
    }

    pub fn cs50_file(&self) -> Option<&Path> {
        match &self.kind {
            Kind::Program(Launch::Cs50(file)) => Some(file),
            _ => None,
        }
    }

    pub fn is_cs50(&self) -> bool {
        self.cs50_file().is_some()
    }

    /// Refuses a game that this bot cannot play.
    pub fn check(&self, rules: Rules, first: Mark) -> Result<(), String> {
        if self.is_cs50() && (rules, first) != (Rules::CLASSIC, Mark::X) {
            return Err("a CS50 bot plays only three in a row on 3x3, with X first".into());
        }
        Ok(())
    }

    pub fn bot(&self, Timeout { timeout }: Timeout) -> AnyBot {
        match &self.kind {
            Kind::Level(level) => AnyBot::Level(level.strategy(Cancel::new())),
            Kind::Program(launch) => {
                let timeout = timeout.unwrap_or(launch.default_timeout());
                AnyBot::Program(Box::new(Program::new(launch.clone(), timeout)))
            }
        }
    }
}

impl FromStr for BotName {
    type Err = String;

    fn from_str(text: &str) -> Result<BotName, String> {
        let kind = match text.split_once(':') {
            Some(("run", command)) => Kind::Program(Launch::run(command, None)?),
            Some(("cs50", "")) => return Err("a file must follow cs50:".into()),
            Some(("cs50", file)) => Kind::Program(Launch::Cs50(typed_path(file))),
            _ => Kind::Level(text.parse().map_err(|error| format!("{error}, {PROGRAMS}"))?),
        };
        Ok(BotName { typed: text.to_owned(), kind })
    }
}

/// The end of a list of choices.
pub const PROGRAMS: &str = "cs50:FILE or run:COMMAND";

impl From<Level> for BotName {
    fn from(level: Level) -> BotName {
        BotName { typed: level.to_string(), kind: Kind::Level(level) }
    }
}

impl fmt::Display for BotName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&printable(&self.typed))
    }
}
