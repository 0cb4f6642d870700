//! `tictactoe play`: a match, a line at a time.

mod args;
mod prompt;
mod setup;
mod show;

use std::io;

use tictactoe_core::{Bot, BotError, Cancel, Dice};
use tictactoe_match::{Answer, Controller, Folder, Job, Match, Session, Settings};

use crate::bots::AnyBot;
use crate::console::Console;
use crate::{Result, Status, progress};
pub use args::Args;
use args::Programs;
use prompt::{AFTER_A_FAILURE, Next, Prompt};

pub fn run(args: &Args, console: &mut Console) -> Result {
    let (mut controller, programs) = args.start()?;
    if console.is_terminal {
        controller = remembering(controller);
    }
    play(controller, programs, console)
}

/// Asks what to play, and plays it.
pub fn ask_and_run(console: &mut Console) -> Result {
    let mut controller = with_recent_matches();
    let latest = controller.recent().next();
    let Some(choice) = setup::ask(latest, console)? else { return Ok(Status::Done) };
    controller.apply(choice)?;
    play(controller, [None, None], console)
}

/// A controller that has the user's recent matches, and no match of its own yet.
pub fn with_recent_matches() -> Controller {
    remembering(Controller::new(Session::new(Match::new(Settings::default()), Dice::new())))
}

fn remembering(controller: Controller) -> Controller {
    match Folder::of_user() {
        Some(folder) => controller.with_store(folder),
        None => controller,
    }
}

fn play(mut controller: Controller, mut programs: Programs, console: &mut Console) -> Result {
    show::notices(&mut controller, console)?;
    show::introduction(controller.current(), console)?;
    console.say("Type help to see how to move, undo, get a hint and save.")?;
    loop {
        play_computers(&mut controller, &mut programs, console)?;
        if Prompt::new(&mut controller, console).run()? == Next::Quit {
            return Ok(Status::Done);
        }
    }
}

/// Plays until a person is needed, and shows where that leaves the game.
fn play_computers(
    controller: &mut Controller,
    programs: &mut Programs,
    console: &mut Console,
) -> io::Result<()> {
    while let Some(job) = controller.job().filter(Job::is_move) {
        let turn = controller.current().board().turn();
        let side = format!("{turn} ({})", controller.current().settings().name(turn));
        match answer(&job, programs[turn as usize].as_mut()) {
            Ok(answer) => controller.accept(answer),
            Err(failure) => {
                show::board(controller.current(), console)?;
                return console.say(format!("{side} failed: {failure}\nType {AFTER_A_FAILURE}."));
            }
        };
        show::notices(controller, console)?;
        show::last_move(&side, controller.current(), console)?;
        if controller.is_in_play() && !controller.is_persons_turn() {
            show::board(controller.current(), console)?;
        }
    }
    show::position(controller.current(), console)
}

/// Asks `program` if the move is a program's, and otherwise runs the job.
fn answer(job: &Job, program: Option<&mut AnyBot>) -> std::result::Result<Answer, BotError> {
    let (Some(board), Some(program)) = (job.for_program(), program) else {
        return Ok(job.run(Cancel::new()));
    };
    let _spinner = progress::waiting("thinking");
    let candidates = program.answer(board).and_then(|candidates| {
        match candidates.iter().find_map(|square| board.after(square).err()) {
            Some(illegal) => Err(BotError::Illegal(illegal.to_string())),
            None => Ok(candidates),
        }
    });
    match candidates {
        Ok(candidates) => Ok(job.answer(&candidates.into())),
        Err(mut failure) => {
            program.diagnose(&mut failure, board.rules());
            Err(failure)
        }
    }
}
