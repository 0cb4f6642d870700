//! Criterion benchmarks, to see what a change does.

use std::hint::black_box;

use criterion::{Criterion, criterion_main};
use gamie::{gomoku, tictactoe};
use tictactoe_benches::jobs::{Playable, quiet_position, random_games, shuffles, walk};
use tictactoe_core::{
    Block, Board, Dice, Heuristic, Mark, Random, Rules, Search, Solver, Strategy, WinBlock,
};

fn rules<Small: Playable<3>, Large: Playable<15>>(criterion: &mut Criterion, library: &str) {
    let (small, large) = (shuffles(3, 50_000), shuffles(15, 1000));
    let mut group = criterion.benchmark_group(library);
    group.bench_function("walk 3x3", |b| b.iter(|| walk(black_box(&Small::start()))));
    group.bench_function("random games 3x3", |b| b.iter(|| random_games::<3, Small>(&small)));
    group.bench_function("random games 15x15", |b| b.iter(|| random_games::<15, Large>(&large)));
}

fn strategy(criterion: &mut Criterion, name: &str, strategy: impl Strategy + Clone) {
    for side in [3, 15] {
        let (board, mut dice) = (quiet_position(side), Dice::seeded(1));
        // A fresh copy each time, or `Search` would remember the answer.
        let mut choose = || strategy.clone().choose(black_box(&board), &mut dice);
        criterion.bench_function(&format!("{name} {side}x{side}"), |b| b.iter(&mut choose));
    }
}

fn all() {
    let criterion = &mut Criterion::default().sample_size(20).configure_from_args();
    rules::<Board, Board>(criterion, "ours");
    rules::<tictactoe::Game, gomoku::Game>(criterion, "gamie");
    strategy(criterion, "Random", Random);
    strategy(criterion, "Block", Block);
    strategy(criterion, "WinBlock", WinBlock);
    strategy(criterion, "Heuristic", Heuristic);
    strategy(criterion, "Search", Search::new());
    let board = Board::with_rules(Rules::new(5, 5, 4).unwrap(), Mark::X);
    criterion.bench_function("solve 5,5,4", |b| b.iter(|| Solver::new().solve(&board)));
}

criterion_main!(all);
