//! `tictactoe play`: a match, a line at a time.

mod args;
mod prompt;
mod setup;
mod show;

use std::io;

use tictactoe_core::{Cancel, Dice};
use tictactoe_match::text::point_to;
use tictactoe_match::{Controller, Folder, Job, Match, Recent, Session, Settings};

use crate::console::Console;
use crate::{Result, Status, progress};
pub use args::Args;
use args::Programs;
use prompt::{AFTER_A_FAILURE, Next};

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
    let Some(actions) = setup::ask(&controller, console)? else { return Ok(Status::Done) };
    for action in actions {
        controller.apply(action)?;
    }
    play(controller, [None, None], console)
}

/// A controller that has the user's recent matches, and no match of its own yet.
pub fn with_recent_matches() -> Controller {
    remembering(Controller::new(Session::new(Match::new(Settings::default()), Dice::new())))
}

/// The latest match. A damaged entry that is later gets a warning.
pub fn latest(controller: &Controller) -> Option<Recent> {
    controller.recent().find_map(|row| row.map_err(|damaged| show::damage(&damaged)).ok())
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
        if prompt::run(&mut controller, console)? == Next::Quit {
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
    let rules = controller.current().settings().rules;
    while let Some(job) = controller.job().filter(Job::is_move) {
        let turn = controller.current().board().turn();
        let side = format!("{turn} ({})", controller.current().settings().name(turn));
        let answer = match &mut programs[turn as usize] {
            Some(program) if job.is_for_program() => {
                let _spinner = progress::waiting("thinking");
                job.ask(program.as_mut())
            }
            _ => Ok(job.run(Cancel::new())),
        };
        let is_played = match answer {
            Ok(answer) => controller.accept(answer),
            Err(failure) => {
                show::board(controller.current(), console)?;
                return console.say(format!("{side} failed: {failure}\nType {AFTER_A_FAILURE}."));
            }
        };
        show::notices(controller, console)?;
        if is_played && let Some(&square) = controller.shown().moves().last() {
            console.say(format!("{side} plays {}.", point_to(square, rules)))?;
        }
        if controller.is_in_play() && !controller.is_persons_turn() {
            show::board(controller.current(), console)?;
        }
    }
    show::position(controller.current(), console)
}
