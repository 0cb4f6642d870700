//! The rules, the strategies and the audit.

use std::hint::black_box;
use std::time::Duration;

use tictactoe_benches::jobs::{self, quiet_position};
use tictactoe_benches::timing::{fastest, medians, time};
use tictactoe_core::{Board, Chances, Dice, Heuristic, Mark, Rules, Skill, Strategy, WinBlock};

use super::{command, header, program};

pub fn rules() {
    let gamie = program("tictactoe-benches", "gamie", "lto");
    header(&["Job", "Ours", "gamie", "Speed"]);
    for (number, (name, job)) in jobs::rules::<Board, Board>().iter().enumerate() {
        let (mut ours, mut theirs) = (Duration::MAX, Duration::MAX);
        for _ in 0..15 {
            let output = gamie(&number.to_string());
            let (count, nanos) = output.trim().split_once(' ').unwrap();
            assert_eq!(count, job().to_string());
            ours = ours.min(fastest(21, job));
            theirs = theirs.min(Duration::from_nanos(nanos.parse().unwrap()));
        }
        println!("| {name} | {ours:.2?} | {theirs:.2?} | {:.1}× |", theirs.div_duration_f64(ours));
    }
    let boards = Vec::from_iter(Board::new().reachable());
    let keys = || boards.iter().filter_map(|board| board.canonical().0.key()).sum::<u64>();
    let each = fastest(2000, keys) / boards.len() as u32;
    println!("| `canonical` and `key`, 3×3 | {each:?} | | |");
}

pub fn moves() {
    header(&["Board", "`WinBlock`", "`Heuristic`"]);
    for side in [3, 5, 10, 15, 20] {
        let board = quiet_position(side);
        let each = |strategy: &mut dyn Strategy| {
            let moves =
                || (0..100).for_each(|_| _ = black_box(strategy.candidates(black_box(&board))));
            fastest(1000, moves) / 100
        };
        let [win_block, heuristic] = [each(&mut WinBlock), each(&mut Heuristic)];
        println!("| {side}×{side} | {win_block:.1?} | {heuristic:.1?} |");
    }
}

pub fn audit() {
    let run = command();
    header(&["Command", "Time"]);
    for (arguments, rounds) in
        [("audit hard", 11), ("audit impossible", 11), ("audit hard --size 4", 1)]
    {
        let [taken] = medians(rounds, || [time(|| assert!(run(arguments).starts_with("Verdict")))]);
        println!("| `tictactoe {arguments}` | {taken:.1?} |");
    }
}

/// Each level's own moves, in games against itself on 15×15.
pub fn levels() {
    header(&["Level", "Mean move", "Slowest"]);
    for level in 1..=10 {
        let mut times = Vec::new();
        for seed in 0..4 {
            let mut board = Board::with_rules(Rules::sized(15, 15).unwrap(), Mark::X);
            let mut dice = Dice::seeded(seed);
            while board.outcome().is_none() && board.legal_moves().len() > 165 {
                // The frontends ask for the chances, which always takes the search.
                let mut chances = Chances::default();
                times.push(time(|| chances = Skill::new(level).unwrap().chances(&board)));
                board.play(dice.pick_weighted(&chances).unwrap()).unwrap();
            }
        }
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        println!("| {level} | {mean:.1?} | {:.1?} |", times.iter().max().unwrap());
    }
}
