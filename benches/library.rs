//! Criterion benchmarks, to see what a change does.

use std::hint::black_box;

use criterion::{Criterion, criterion_main};
use tictactoe_benches::jobs::{quiet_position, rules};
use tictactoe_core::{
    Block, Board, Dice, Heuristic, Mark, Random, Rules, Search, Solver, Strategy, WinBlock,
};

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
    for (name, job) in rules::<Board, Board>() {
        criterion.bench_function(name, |b| b.iter(&job));
    }
    strategy(criterion, "Random", Random);
    strategy(criterion, "Block", Block);
    strategy(criterion, "WinBlock", WinBlock);
    strategy(criterion, "Heuristic", Heuristic);
    strategy(criterion, "Search", Search::new());
    let board = Board::with_rules(Rules::new(5, 5, 4).unwrap(), Mark::X);
    criterion.bench_function("solve 5,5,4", |b| b.iter(|| Solver::new().solve(&board)));
}

criterion_main!(all);
