//! Trains the network by which `Search` judges positions, from nothing but its games against itself.
//! `docs/search.md` has the command.

mod fit;
mod model;
mod sample;
mod self_play;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::num::NonZero;
use std::path::PathBuf;
use std::{io, thread};

use clap::Parser;
use rand::{RngExt, SeedableRng};
use tictactoe_core::training::Network;

use model::Rounded;
use sample::Sample;

type Random = rand::rngs::Xoshiro256PlusPlus;

/// Each generation plays with the weights of the one before.
struct Generation {
    games: usize,
    /// For each move.
    nodes: u64,
    /// Whether it also learns from the samples that the one before learned from.
    keeps_samples: bool,
}

/// From nothing to a teacher.
const FIRST_COURSE: [Generation; 6] = [
    Generation { games: 600, nodes: 100, keeps_samples: false },
    Generation { games: 800, nodes: 200, keeps_samples: false },
    Generation { games: 1200, nodes: 400, keeps_samples: false },
    Generation { games: 2000, nodes: 800, keeps_samples: false },
    Generation { games: 3500, nodes: 1500, keeps_samples: false },
    Generation { games: 4500, nodes: 2500, keeps_samples: true },
];
/// The teacher's weights were shaped by the poor games at the start, so fresh ones take over.
const SECOND_COURSE: [Generation; 2] = [
    Generation { games: 4000, nodes: 1500, keeps_samples: false },
    Generation { games: 4500, nodes: 2500, keeps_samples: true },
];
/// The same weights go on to learn from a deeper search.
const THIRD_COURSE: [Generation; 2] = [
    Generation { games: 2600, nodes: 10_000, keeps_samples: false },
    Generation { games: 3000, nodes: 10_000, keeps_samples: true },
];

/// What a course starts from.
enum Start<'a> {
    /// Random weights, which play their own games.
    Nothing,
    /// Random weights, for which these play the first generation's games.
    Teacher(&'a Rounded),
    /// Weights that an earlier course made.
    Trained(&'a Rounded),
}

/// How often each generation goes through its samples.
const PASSES: usize = 10;

/// Train the evaluation of the search
#[derive(Parser)]
struct Args {
    /// Where to write the weights
    file: PathBuf,
    /// On one platform, the same seed gives the same weights, with any number of cores
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> io::Result<()> {
    let Args { file, seed } = Args::parse();
    // So that a bad path shows before the training, and not after it.
    File::options().append(true).create(true).open(&file)?;
    let teacher = train(Start::Nothing, &FIRST_COURSE, seed);
    let pupil = train(Start::Teacher(&teacher), &SECOND_COURSE, seed.wrapping_add(1));
    let weights = train(Start::Trained(&pupil), &THIRD_COURSE, seed.wrapping_add(2));
    fs::write(file, weights.map(i16::to_le_bytes).as_flattened())
}

/// The weights at the end of a course.
fn train(start: Start, generations: &[Generation], seed: u64) -> Rounded {
    let mut random = Random::seed_from_u64(seed);
    let mut weights = match start {
        Start::Nothing | Start::Teacher(_) => fit::random_weights(&mut random),
        Start::Trained(trained) => model::unrounded(trained),
    };
    let mut player = match start {
        Start::Nothing => model::rounded(&weights),
        Start::Teacher(earlier) | Start::Trained(earlier) => *earlier,
    };
    let mut samples = Vec::new();
    for generation in generations {
        if !generation.keeps_samples {
            samples.clear();
        }
        let seeds = Vec::from_iter((0..generation.games).map(|_| random.random()));
        samples.extend(play(&Network::new(&player), generation.nodes, &seeds));
        let loss = fit::fit(&mut weights, &mut samples, PASSES, &mut random);
        println!("{} nodes: {} positions, loss {loss:.4}", generation.nodes, samples.len());
        player = model::rounded(&weights);
    }
    player
}

/// The samples of a game for each seed, in their order, played on every core.
fn play(network: &Network, nodes: u64, seeds: &[u64]) -> Vec<Sample> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let play_all = |seeds: &[u64]| {
        Vec::from_iter(seeds.iter().flat_map(|&seed| self_play::game(network, nodes, seed)))
    };
    thread::scope(|scope| {
        let shares = seeds.chunks(seeds.len().div_ceil(cores));
        let threads = Vec::from_iter(shares.map(|share| scope.spawn(move || play_all(share))));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}
