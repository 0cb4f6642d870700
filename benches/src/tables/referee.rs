//! The top level against an outside engine, on 15×15 with five in a row.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tictactoe_benches::gomocup::Engine;
use tictactoe_benches::timing::time;
use tictactoe_core::{Dice, Game, Mark, Outcome, Rules, Search, Strategy};

use super::header;

#[derive(clap::Args)]
pub struct Args {
    /// A Gomocup engine to play against
    #[arg(long, value_name = "PROGRAM", required_if_eq("tables", "engine"))]
    pub engine: Option<PathBuf>,
    /// The engine's nodes for a move; each gets a row
    #[arg(long, value_name = "N", value_delimiter = ',', default_value = "30000,300000")]
    nodes: Vec<u64>,
    /// A file with the moves of an opening on each line [default: benches/openings.txt]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
}

/// Each opening is played with both marks. Every game goes to standard error as it ends.
pub fn run(args: &Args) {
    if let Some(Err(error)) = args.engine.as_deref().map(|engine| table(engine, args)) {
        eprintln!("error: {error}");
        std::process::exit(2);
    }
}

fn table(program: &Path, args: &Args) -> Result<(), Box<dyn Error>> {
    let read =
        |path: &Path| std::fs::read_to_string(path).map_err(|error| cannot_use(path, &error));
    let openings = args.openings.as_deref().map(read).transpose()?;
    let openings = openings.as_deref().unwrap_or(include_str!("../../openings.txt"));
    let openings = openings.lines().filter(|line| !line.trim().is_empty());
    header(&["Its nodes", "Won", "Drawn", "Lost", "Score", "Our mean move", "Our slowest"]);
    for &nodes in &args.nodes {
        let (mut won, mut drawn, mut lost, mut times) = (0, 0, 0, Vec::new());
        for (opening, ours) in openings.clone().flat_map(|line| [(line, Mark::X), (line, Mark::O)])
        {
            let mut game = Game::parse(Rules::sized(15, 15)?, Mark::X, opening)?;
            let engine = Engine::start(program, 15, nodes).map_err(|e| cannot_use(program, &e))?;
            let outcome = play(&mut game, ours, engine, &mut times)?;
            eprintln!("As {ours}, {outcome}: {game}");
            *match outcome {
                Outcome::Win(mark) if mark == ours => &mut won,
                Outcome::Win(_) => &mut lost,
                Outcome::Draw => &mut drawn,
            } += 1;
        }
        let score = 50.0 * f64::from(2 * won + drawn) / f64::from(won + drawn + lost);
        let slowest = times.iter().max().ok_or("there are no openings")?;
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        println!(
            "| {nodes} | {won} | {drawn} | {lost} | {score:.1}% | {mean:.2?} | {slowest:.2?} |"
        );
    }
    Ok(())
}

fn cannot_use(path: &Path, error: &std::io::Error) -> String {
    format!("cannot use {}: {error}", path.display())
}

fn play(
    game: &mut Game,
    ours: Mark,
    mut engine: Engine,
    times: &mut Vec<Duration>,
) -> Result<Outcome, Box<dyn Error>> {
    let (mut search, mut dice) = (Search::new(), Dice::seeded(1));
    loop {
        let mut square = None;
        match game.board().outcome() {
            Some(outcome) => return Ok(outcome),
            None if game.board().turn() == ours => {
                times.push(time(|| square = search.choose(game.board(), &mut dice)));
            }
            None => square = Some(engine.choose(game)?),
        }
        game.play(square.ok_or("the search gave no move")?)?;
    }
}
