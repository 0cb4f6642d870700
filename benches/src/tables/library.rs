//! The rules, the strategies and the audit.

use std::hint::black_box;
use std::time::Duration;

use tictactoe_benches::jobs::{self, quiet_position};
use tictactoe_benches::timing::{fastest, medians, time};
use tictactoe_core::{
    Board, Dice, Heuristic, Mark, Random, Rules, Search, Strategy, Tally, WinBlock, odds, play_out,
};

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

pub fn strength() {
    header(&["Player", "Opponent", "Wins as X", "Wins as O"]);
    let players =
        [("`Search`", Search::new()), ("`Search` with traps", Search::new().with_traps())];
    for (name, mut player) in players {
        let opponents: [(_, &mut dyn Strategy); _] =
            [("`Random`", &mut Random), ("`WinBlock`", &mut WinBlock)];
        for (other, opponent) in opponents {
            let as_x = odds(&mut player, opponent, Rules::CLASSIC, Mark::X).unwrap().x_wins;
            let as_o = odds(opponent, &mut player, Rules::CLASSIC, Mark::X).unwrap().o_wins;
            println!("| {name} | {other} | {:.1}% | {:.1}% |", 100.0 * as_x, 100.0 * as_o);
        }
    }

    let rules = Rules::sized(15, 15).unwrap();
    let games = |x: &mut dyn Strategy, o: &mut dyn Strategy| -> Tally {
        (0..100)
            .map(|seed| play_out(x, o, rules, Mark::X, &mut Dice::seeded(seed)).unwrap())
            .collect()
    };
    let (as_x, as_o) = (games(&mut Heuristic, &mut WinBlock), games(&mut WinBlock, &mut Heuristic));
    println!("| `Heuristic` on 15×15 | `WinBlock` | {}% | {}% |", as_x.x_wins, as_o.o_wins);
}
