//! The flags that say how to run the bots of `audit`, `arena` and `play`.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;

use clap_lex::OsStrExt;
use tictactoe_bots::{AnyBot, BotName};
use tictactoe_core::{Mark, Rules};

#[derive(Debug, clap::Args)]
pub struct BotOptions {
    /// Take each BOT but a level as a file: for the CS50 adapter, or as this command's last argument
    #[arg(long, value_name = "cs50|run:COMMAND|gomocup:COMMAND", requires = "bots")]
    with: Option<String>,
    #[command(flatten)]
    timeout: Timeout,
}

#[derive(Debug, clap::Args)]
pub struct Timeout {
    /// How long a program may take over one answer [default: 30; 120 for cs50:; 10 for gomocup:, which is told half]
    #[arg(long, value_name = "SECONDS", value_parser = crate::seconds::parse)]
    timeout: Option<Duration>,
}

impl Timeout {
    /// Starts a bot for a match, if it can play the game with these rules that `first` starts.
    pub fn start(&self, mut name: BotName, rules: Rules, first: Mark) -> Result<AnyBot, String> {
        name.check(rules, first)?;
        name.timeout = self.timeout;
        #[cfg(unix)]
        crate::signals::exit_with_130_if_interrupted();
        name.start(rules).map_err(|failure| format!("{name}: {failure}"))
    }
}

impl BotOptions {
    /// The bots that were typed, if they can play the game with these rules that `first` starts.
    pub fn names(
        &self,
        typed: &[OsString],
        rules: Rules,
        first: Mark,
    ) -> crate::Result<Vec<BotName>> {
        let mut names = Vec::new();
        for argument in typed {
            let mut name = match &self.with {
                Some(with) => BotName::with(with, Path::new(argument))?,
                None => name(argument)?,
            };
            name.check(rules, first)?;
            name.timeout = self.timeout.timeout;
            names.push(name);
        }
        Ok(names)
    }
}

fn name(argument: &OsStr) -> Result<BotName, String> {
    let typed = argument.to_string_lossy();
    let advice = "put --with cs50 or --with run:COMMAND before plain file names";
    let needs_with = || format!("{typed:?} is not a bot; {advice}");
    match argument.strip_prefix("cs50:") {
        // The prefix kept the shell from expanding this pattern.
        Some(file) if file.contains("*") => Err(needs_with()),
        // The text of such a name would open no file.
        Some(file) if file.to_str().is_none() => BotName::with("cs50", Path::new(file)),
        _ => {
            typed.parse().map_err(|e| if Path::new(argument).is_file() { needs_with() } else { e })
        }
    }
}
