//! The solver on empty boards, as the whole `tictactoe solve` process.

use std::time::Duration;

use tictactoe_benches::peer_solver;
use tictactoe_benches::timing::{medians, time};

use super::{command, header};

/// Width, height and line.
type Shape = (usize, usize, usize);

/// Builds the command, and returns a way to get a board's value and the time that it took.
fn solver() -> impl Fn(Shape, usize) -> (String, Duration) {
    let run = command();
    move |(width, height, line), threads| {
        let board = format!("--size {width}x{height} --line {line}");
        let mut output = String::new();
        let taken =
            time(|| output = run(&format!("solve {board} --threads {threads} --time 3600 --json")));
        let value = ["win", "draw", "loss"].into_iter().find(|value| output.contains(value));
        (value.unwrap_or("unknown").to_owned(), taken)
    }
}

pub fn tables() {
    let solve = solver();
    header(&["Width, height, line", "Value", "Ours", "minimax", "Speed"]);
    let mut product = 1.0;
    for shape @ (w, h, line) in [(5, 4, 4), (5, 5, 4), (6, 5, 4)] {
        let (value, _) = solve(shape, 1);
        let [ours, theirs] = medians(3, || {
            let (their_value, theirs) = peer_solver::solve(w, h, value == "win");
            assert_eq!(their_value.to_string(), value);
            [medians(9, || [solve(shape, 1).1])[0], theirs]
        });
        let speed = theirs.div_duration_f64(ours);
        product *= speed;
        println!("| {w},{h},{line} | {value} | {ours:.1?} | {theirs:.1?} | {speed:.0}× |");
    }
    println!("\nGeometric mean: {:.0}×\n", product.cbrt());

    header(&["Width, height, line", "Value", "One thread", "Two threads", "Gain"]);
    for shape @ (w, h, line) in [(7, 7, 5), (8, 7, 5), (8, 4, 4), (9, 4, 4), (20, 20, 4)] {
        let (value, _) = solve(shape, 2);
        let [one, two] = medians(3, || [1, 2].map(|threads| solve(shape, threads).1));
        let gain = one.div_duration_f64(two);
        println!("| {w},{h},{line} | {value} | {one:.2?} | {two:.2?} | {gain:.1}× |");
    }
}
