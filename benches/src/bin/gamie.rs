//! Times one of gamie's jobs, by its number. It is a program of its own, to be built with LTO.

use gamie::{gomoku, tictactoe};
use tictactoe_benches::jobs::rules;
use tictactoe_benches::timing::fastest;

fn main() {
    let number: usize = std::env::args().nth(1).unwrap().parse().unwrap();
    let (_, job) = &rules::<tictactoe::Game, gomoku::Game>()[number];
    println!("{} {}", job(), fastest(21, job).as_nanos());
}
