//! A match in the terminal, with what the session knows nothing of: the programs that play in it.

use std::path::Path;

use tictactoe_core::{Bot, BotError, Cancel, Mark, Square};
use tictactoe_match::{FileError, First, Level, Match, Memory, Name, Player, Session, StartError};

use super::Args;
use crate::bots::{AnyBot, BotName};
use crate::{complain, progress};

const NEVER_SAVED: &str =
    "a match with a program is never saved, because opening a file must never run one";

pub struct Sitting {
    pub session: Session,
    /// For X and O. The session takes each for the computer, so undo passes over its moves.
    programs: [Option<AnyBot>; 2],
    has_warned_of_memory: bool,
}

impl From<Session> for Sitting {
    fn from(session: Session) -> Sitting {
        Sitting { session, programs: [None, None], has_warned_of_memory: false }
    }
}

impl Sitting {
    pub fn start(args: &Args) -> crate::Result<Sitting> {
        let mut options = args.options.clone();
        let seats = [(&mut options.x, &mut options.x_name), (&mut options.o, &mut options.o_name)];
        for (program, (player, name)) in args.programs.iter().zip(seats) {
            let Some(program) = program else { continue };
            if args.options.save.is_some() || args.options.resume.is_some() {
                return Err(NEVER_SAVED.into());
            }
            *player = Some(Player::Computer(Level::Easy));
            *name = name.take().or_else(|| short_name(program));
        }
        let mut sitting = Sitting::from(options.start().map_err(|error| match error {
            StartError::File(error) => with_advice(&error),
            error => error.to_string(),
        })?);

        let settings = sitting.session.current().settings();
        let o_may_start = settings.first != First::Always(Mark::X);
        for (name, seat) in args.programs.iter().zip(&mut sitting.programs) {
            let Some(name) = name else { continue };
            name.check(settings.rules, if o_may_start { Mark::O } else { Mark::X })?;
            if let AnyBot::Program(program) = seat.insert(name.bot(args.timeout)) {
                program.start()?;
            }
        }
        Ok(sitting)
    }

    pub fn current(&self) -> &Match {
        self.session.current()
    }

    pub fn is_program(&self, mark: Mark) -> bool {
        self.programs[mark as usize].is_some()
    }

    fn has_program(&self) -> bool {
        self.programs.iter().any(Option::is_some)
    }

    /// Keeps the match in the user's state folder, unless a program plays in it.
    pub fn remember(&mut self) {
        if let Some(memory) = Memory::of_user().filter(|_| !self.has_program()) {
            self.session.remember_in(memory);
        }
    }

    pub fn save_as(&mut self, path: &Path) -> Result<(), String> {
        if self.has_program() {
            return Err(NEVER_SAVED.into());
        }
        self.session.save_as(path).map_err(|error| with_advice(&error))
    }

    /// Makes the move of the level or the program that is to move, if one is.
    pub fn play_computer(&mut self) -> Result<Option<Square>, BotError> {
        let Some(level) = self.current().computer_to_move() else { return Ok(None) };
        let board = self.current().board().clone();
        let Some(program) = &mut self.programs[board.turn() as usize] else {
            return Ok(self.session.play_by(level.strategy(Cancel::new())));
        };
        let _spinner = progress::waiting("thinking");
        let square =
            program.pick_answer(&board, self.session.dice_mut()).map_err(|mut failure| {
                program.diagnose(&mut failure, board.rules());
                failure
            })?;
        Ok(self.session.play(square).ok().map(|()| square))
    }

    pub fn warn_if_unsaved(&mut self) {
        if let Some(error) = self.session.take_save_error() {
            complain(&format!(
                "warning: {error}. The game goes on; type save FILE to keep it elsewhere."
            ));
        }
        if let Some(error) = self.session.take_memory_error()
            && !std::mem::replace(&mut self.has_warned_of_memory, true)
        {
            complain(&format!(
                "warning: {error}. The game goes on, but it will not be remembered."
            ));
        }
    }
}

/// The end of what was typed, which is where the file's name is.
fn short_name(program: &BotName) -> Option<Name> {
    let typed = &program.typed;
    let excess = typed.chars().count().saturating_sub(Name::MAX_CHARS);
    let name = match excess {
        0 => typed.clone(),
        _ => "...".chars().chain(typed.chars().skip(excess + 3)).collect(),
    };
    name.parse().ok()
}

fn with_advice(error: &FileError) -> String {
    match error {
        FileError::NotOurs { .. } => {
            format!("{error}; save under another name, or go on with that one by --resume")
        }
        _ => error.to_string(),
    }
}
