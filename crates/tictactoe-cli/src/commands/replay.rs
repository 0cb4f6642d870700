//! `tictactoe replay`: games move by move, with their mistakes.

mod piskvork;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tictactoe_core::{Cancel, Dice, Game, Mark};
use tictactoe_match::{Action, BoardOptions, Controller, First, Match, Session, Settings, Step};

use super::play;
use crate::console::{Console, is_quit};
use crate::{Result, Status, boards, draw};
use piskvork::Record;

#[derive(Debug, clap::Args)]
#[command(mut_arg("size", |size| size.requires("moves")))]
#[command(mut_arg("line", |line| line.requires("moves")))]
pub struct Args {
    /// A saved match, or a Piskvork game (.psq) [default: the latest match]
    #[arg(conflicts_with_all = ["moves", "size", "line", "first"])]
    file: Option<PathBuf>,
    /// One game's moves, as names or numbers
    #[arg(long)]
    moves: Option<String>,
    #[command(flatten)]
    board: BoardOptions,
    /// Who made the first of the moves
    #[arg(long, value_name = "x|o", default_value = "x", requires = "moves")]
    first: Mark,
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    let mut record = None;
    let (current, has_names) = if let Some(moves) = &args.moves {
        (as_match(&boards::game(&args.board, args.first, moves)?)?, false)
    } else if let Some(path) = &args.file {
        let cannot_open = |error| format!("cannot open {}: {error}", path.display());
        record = piskvork::open(path).map_err(cannot_open)?;
        match &record {
            Some(record) => (as_match(&record.game)?, false),
            None => (saved_match(path)?, true),
        }
    } else {
        let latest = play::latest(&play::with_recent_matches());
        (latest.ok_or("there is no recent match; give a file, or --moves")?.current().clone(), true)
    };
    draw::warn_if_too_wide(current.settings().rules);
    let controller = Controller::new(Session::new(current, Dice::new()));
    step_through(controller, has_names, record.as_ref(), console)
}

fn as_match(game: &Game) -> Result<Match> {
    let mut settings = Settings::new(game.board().rules());
    settings.first = First::Always(game.board().first());
    Ok(Match::from_moves(settings, game.moves())?)
}

fn saved_match(path: &Path) -> Result<Match> {
    match Session::open(path, Dice::new()) {
        Ok(session) => Ok(session.current().clone()),
        Err(error) if error.is_other_kind() => {
            Err(format!("{error}\nreplay opens a saved match, or a Piskvork game (.psq)").into())
        }
        Err(error) => Err(error.into()),
    }
}

/// In a pipe every move comes at once. On a terminal a person steps through them, both ways.
fn step_through(
    mut controller: Controller,
    has_names: bool,
    record: Option<&Record>,
    console: &mut Console,
) -> Result {
    let mut results_told = 0;
    controller.apply(Action::Step(Step::Game(0)))?;
    loop {
        // What is a mistake by our rules may be none by others.
        if record.is_none_or(Record::has_our_rules) {
            controller.apply(Action::Review)?;
            if let Some(review) = controller.job().filter(|job| !job.is_move()) {
                controller.accept(review.run(Cancel::new()));
            }
        }
        show(&controller, has_names, console)?;
        if controller.shown() == controller.whole() && controller.shown_index() == results_told {
            results_told += 1;
            console.say(record.map_or_else(|| result(controller.whole()), Record::result))?;
        }

        let Some(step) = ask_step(console)? else { return Ok(Status::Done) };
        if controller.apply(Action::Step(step)).is_err() && step == Step::Forward {
            return Ok(Status::Done);
        }
    }
}

fn show(controller: &Controller, has_names: bool, console: &mut Console) -> io::Result<()> {
    let (current, shown) = (controller.current(), controller.shown());
    let number = shown.moves().len();
    match controller.describe_move(number) {
        Some(described) => console.say(format!("{number}. {described}."))?,
        None if has_names => {
            let [x, o] = [Mark::X, Mark::O].map(|mark| current.settings().name(mark));
            let game = controller.shown_index() + 1;
            console
                .say(format!("Game {game} of {}: X is {x} and O is {o}.", current.game_count()))?;
        }
        None if console.is_terminal => console.say("The start.")?,
        None => {}
    }
    // In a pipe, each board stands for a move.
    if number == 0 && !console.is_terminal {
        return Ok(());
    }
    writeln!(console, "{}", draw::labelled(shown.board(), shown.moves().last().copied()))
}

fn result(game: &Game) -> String {
    match game.board().outcome() {
        Some(outcome) => format!("{outcome} at move {}.", game.moves().len()),
        None => format!("Unfinished, with {} to move.", game.board().turn()),
    }
}

/// `None` if the person leaves.
fn ask_step(console: &mut Console) -> io::Result<Option<Step>> {
    if !console.is_terminal {
        return Ok(Some(Step::Forward));
    }
    let line = console.ask("Enter goes on; or back, or quit>")?;
    Ok(match line.map(|line| line.to_lowercase()).as_deref() {
        Some("back" | "b" | "undo") => Some(Step::Back),
        Some(line) if !is_quit(line) => Some(Step::Forward),
        _ => None,
    })
}
