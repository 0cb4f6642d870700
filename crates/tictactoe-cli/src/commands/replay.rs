//! `tictactoe replay`: games move by move, with their mistakes.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use tictactoe_core::{Cancel, Dice, Game, Mark, ParseMovesError, Rules};
use tictactoe_match::{BoardOptions, Session, review};

use crate::console::{Console, is_quit};
use crate::lines::MAX_BYTES;
use crate::{Result, Status, draw};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A saved match, or a Piskvork game (.psq)
    #[arg(required_unless_present = "moves", conflicts_with_all = ["moves", "size", "line", "first"])]
    file: Option<PathBuf>,
    /// One game's moves, as names or numbers
    #[arg(long)]
    moves: Option<String>,
    #[command(flatten)]
    board: BoardOptions,
    /// Who made the first of the moves
    #[arg(long, value_name = "x|o", default_value = "x")]
    first: Mark,
}

pub fn run(args: &Args, console: &mut Console) -> Result {
    let Some(path) = &args.file else {
        let moves = args.moves.as_deref().unwrap_or_default();
        show(&Game::parse(args.board.rules()?, args.first, moves)?, console)?;
        return Ok(Status::Done);
    };
    if let Some(game) =
        piskvork(path).map_err(|error| format!("cannot open {}: {error}", path.display()))?
    {
        show(&game, console)?;
        return Ok(Status::Done);
    }
    let session = Session::open(path, Dice::new())?;
    let (current, count) = (session.current(), session.current().game_count());
    let [x, o] = [Mark::X, Mark::O].map(|mark| current.settings().name(mark));
    for (number, game) in (1..).zip(current.games()) {
        let gap = if number > 1 { "\n" } else { "" };
        console.say(format!("{gap}Game {number} of {count}: X is {x} and O is {o}."))?;
        if !show(&game, console)? {
            break;
        }
    }
    Ok(Status::Done)
}

/// The game in a file that has Piskvork's extension or its header. `None` for any other.
fn piskvork(path: &Path) -> Result<Option<Game>> {
    let is_psq = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("psq"));
    // A pipe can be read only once, and may hold a saved match.
    if !is_psq && !path.is_file() {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(File::open(path)?).take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    // The players' names are often in a Windows code page, and are of no use here.
    match Game::parse_piskvork(&String::from_utf8_lossy(&bytes)) {
        Err(ParseMovesError::NotPiskvork) if !is_psq => Ok(None),
        _ if bytes.len() > MAX_BYTES => {
            Err(format!("a Piskvork game may take up to {} KiB", MAX_BYTES / 1024).into())
        }
        game => Ok(Some(game?)),
    }
}

/// The command that replays `game`.
pub fn command(game: &Game) -> String {
    let (rules, mut command) =
        (game.board().rules(), format!("tictactoe replay --moves \"{game}\""));
    if rules != Rules::CLASSIC {
        command += &format!(" --size {}x{} --line {}", rules.width(), rules.height(), rules.line());
    }
    command + if game.board().first() == Mark::O { " --first o" } else { "" }
}

/// Tells whether the person wants to go on. On a terminal they step through the game, both ways.
fn show(game: &Game, console: &mut Console) -> io::Result<bool> {
    let (positions, last) = (Vec::from_iter(game.positions()), game.moves().len());
    let mistakes = review(game, Cancel::new());
    let show_move = |number: usize, console: &mut Console| {
        let Some(index) = number.checked_sub(1) else {
            return writeln!(console, "The start.\n{}", draw::labelled(&positions[0], None));
        };
        let (mover, square) = (positions[index].turn(), game.moves()[index]);
        let remark =
            mistakes[index].map(|mistake| format!(", which {mistake}")).unwrap_or_default();
        console.say(format!("{number}. {mover} plays {square}{remark}."))?;
        writeln!(console, "{}", draw::labelled(&positions[number], Some(square)))
    };
    let mut result = Some(match game.board().outcome() {
        Some(outcome) => format!("{outcome} at move {last}."),
        None => format!("Unfinished, with {} to move.", game.board().turn()),
    });

    draw::warn_if_too_wide(game.board().rules());
    let mut shown = 0;
    loop {
        if let Some(result) = result.take_if(|_| shown == last) {
            console.say(result)?;
        }
        shown = match ask_step(shown, last, console)? {
            Step::Quit => return Ok(false),
            Step::On if shown == last => return Ok(true),
            Step::On => shown + 1,
            Step::Back => shown.saturating_sub(1),
        };
        show_move(shown, console)?;
    }
}

enum Step {
    On,
    Back,
    Quit,
}

fn ask_step(shown: usize, last: usize, console: &mut Console) -> io::Result<Step> {
    if !console.is_terminal {
        return Ok(Step::On);
    }
    let next = if shown == last {
        "Enter goes on".into()
    } else {
        format!("Enter shows move {}", shown + 1)
    };
    let line = console.ask(&format!("{next}; or back, or quit>"))?;
    Ok(match line.map(|line| line.unwrap_or_default().trim().to_lowercase()).as_deref() {
        Some("back" | "b" | "undo") => Step::Back,
        Some(line) if !is_quit(line) => Step::On,
        _ => Step::Quit,
    })
}
