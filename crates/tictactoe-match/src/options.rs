//! The flags that start a match, defined once for every frontend.

use std::fmt::Display;
use std::path::PathBuf;

use tictactoe_core::{Dice, Mark, Rules, RulesError};

use crate::model::{First, Match, Name, Player, Seat, Settings, Size};
use crate::storage::{FileError, Session};

/// `--size` and `--line`.
#[derive(Debug, Clone, Default, PartialEq, Eq, clap::Args)]
#[non_exhaustive]
pub struct BoardOptions {
    /// The board's size, up to 20x20 [default: 3]
    #[arg(long, value_name = "N|WxH")]
    pub size: Option<Size>,
    /// How many in a row win [default: the shorter side, at most 5]
    #[arg(long, value_name = "K")]
    pub line: Option<usize>,
}

impl BoardOptions {
    /// The rules that the flags ask for.
    ///
    /// # Errors
    ///
    /// If the line does not fit the board.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        self.size.unwrap_or_default().rules(self.line)
    }
}

/// The flags of `tictactoe play` and of the window.
#[derive(Debug, Clone, Default, PartialEq, Eq, clap::Args)]
#[non_exhaustive]
pub struct PlayOptions {
    /// Who plays X: human, easy, medium, hard, expert, impossible or 1 to 10 [default: human]
    #[arg(long, value_name = "PLAYER")]
    pub x: Option<Player>,
    /// Who plays O [default: hard, or medium above 16 squares]
    #[arg(long, value_name = "PLAYER")]
    pub o: Option<Player>,
    /// Who starts each game [default: x]
    #[arg(long, value_name = "x|o|alternate")]
    pub first: Option<First>,
    /// The board.
    #[command(flatten)]
    pub board: BoardOptions,
    /// Makes the computer repeat its choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The name of X
    #[arg(long, value_name = "NAME")]
    pub x_name: Option<Name>,
    /// The name of O
    #[arg(long, value_name = "NAME")]
    pub o_name: Option<Name>,
    /// Saves the match to a new file, after every change
    #[arg(long, value_name = "FILE", conflicts_with = "resume")]
    pub save: Option<PathBuf>,
    /// Goes on with a saved match, and keeps saving there
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
}

/// Why the flags start no match.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The line does not fit the board.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The file cannot be opened or saved.
    #[error("{0}{advice}", advice = advice(.0))]
    File(#[from] FileError),
    /// A flag differs from the match to resume.
    #[error("--{flag} contradicts the saved match, which has {saved}; leave the flag out")]
    #[non_exhaustive]
    Contradiction {
        /// The flag's name.
        flag: &'static str,
        /// What the file says.
        saved: String,
    },
}

fn advice(error: &FileError) -> &'static str {
    match error {
        FileError::NotOurs { .. } => {
            "; save under another name, or go on with that one by --resume"
        }
        _ if error.is_other_kind() => "; `tictactoe replay` also opens a Piskvork game (.psq)",
        _ => "",
    }
}

impl PlayOptions {
    /// Starts or resumes the match. With `--save`, it is written at once.
    ///
    /// # Errors
    ///
    /// If the flags do not fit each other or the file, or the file cannot be opened or saved.
    pub fn start(&self) -> Result<Session, StartError> {
        let dice = self.seed.map_or_else(Dice::new, Dice::seeded);
        let mut session = match &self.resume {
            Some(path) => {
                let session = Session::open(path, dice)?;
                self.agree_with(session.current().settings())?;
                session
            }
            None => Session::new(Match::new(self.settings()?), dice),
        };
        if let Some(path) = &self.save {
            session.save_as(path)?;
        }
        Ok(session)
    }

    fn settings(&self) -> Result<Settings, RulesError> {
        let default = Settings::new(self.board.rules()?);
        Ok(Settings {
            first: self.first.unwrap_or(default.first),
            x: Seat::new(self.x.unwrap_or(default.x.player), self.x_name.clone()),
            o: Seat::new(self.o.unwrap_or(default.o.player), self.o_name.clone()),
            ..default
        })
    }

    fn agree_with(&self, saved: &Settings) -> Result<(), StartError> {
        fn check(
            flag: &'static str,
            given: Option<impl Display>,
            saved: impl Display,
        ) -> Result<(), StartError> {
            let saved = saved.to_string();
            match given {
                Some(given) if given.to_string() != saved => {
                    Err(StartError::Contradiction { flag, saved })
                }
                _ => Ok(()),
            }
        }
        check("x", self.x, saved.x.player)?;
        check("o", self.o, saved.o.player)?;
        check("first", self.first, saved.first)?;
        check("size", self.board.size, Size::of(saved.rules))?;
        check("line", self.board.line, saved.rules.line())?;
        check("x-name", self.x_name.as_ref(), saved.name(Mark::X))?;
        check("o-name", self.o_name.as_ref(), saved.name(Mark::O))
    }
}
