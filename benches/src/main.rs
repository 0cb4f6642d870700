//! Prints the tables of `docs/performance.md`. Arguments pick some of them, by name.

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use gamie::{gomoku, tictactoe};
use tictactoe_benches::jobs::{Playable, quiet_position, random_games, shuffles, walk};
use tictactoe_benches::peer_solver;
use tictactoe_core::{Board, Dice, Heuristic, Mark, Outcome, Rules, Search, Strategy, WinBlock};

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let tables: [(_, fn()); _] = [
        ("rules", rules),
        ("moves", moves),
        ("solver", solver),
        ("audit", audit),
        ("strength", strength),
    ];
    for (name, table) in tables {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n## {name}\n");
            table();
        }
    }
}

fn header(titles: &[&str]) {
    println!("| {} |\n|{}", titles.join(" | "), " --- |".repeat(titles.len()));
}

fn time<T>(job: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(job());
    start.elapsed()
}

/// The median of each of the times that `round` gives. Peers share a round, and so its noise.
fn medians<const N: usize>(
    rounds: usize,
    mut round: impl FnMut() -> [Duration; N],
) -> [Duration; N] {
    let mut times: Vec<_> = (0..rounds).map(|_| round()).collect();
    std::array::from_fn(|i| times.select_nth_unstable_by_key(rounds / 2, |round| round[i]).1[i])
}

fn rules() {
    let row = |job: &str, ours: &dyn Fn() -> usize, theirs: &dyn Fn() -> usize| {
        assert_eq!(ours(), theirs());
        let [ours, theirs] = medians(201, || [time(ours), time(theirs)]);
        println!("| {job} | {ours:.2?} | {theirs:.2?} | {:.1}× |", theirs.div_duration_f64(ours));
    };
    let (small, large) = (shuffles(3, 50_000), shuffles(15, 1000));
    header(&["Job", "Ours", "gamie", "Speed"]);
    row("Walk the 3×3 tree", &|| walk(black_box(&Board::new())), &|| {
        walk(black_box(&tictactoe::Game::start()))
    });
    row("50,000 random games, 3×3", &|| random_games::<3, Board>(&small), &|| {
        random_games::<3, tictactoe::Game>(&small)
    });
    row("1,000 random games, 15×15", &|| random_games::<15, Board>(&large), &|| {
        random_games::<15, gomoku::Game>(&large)
    });
}

fn moves() {
    header(&["Board", "`WinBlock`", "`Heuristic`"]);
    for side in [3, 5, 10, 15, 20] {
        let board = quiet_position(side);
        let each = |strategy: &mut dyn Strategy| {
            time(|| (0..1000).for_each(|_| _ = black_box(strategy.candidates(black_box(&board)))))
                / 1000
        };
        let [win_block, heuristic] = medians(21, || [each(&mut WinBlock), each(&mut Heuristic)]);
        println!("| {side}×{side} | {win_block:.1?} | {heuristic:.1?} |");
    }
}

/// Builds the command, and returns a way to run it and get its output.
fn command() -> impl Fn(&str) -> String {
    let build = Command::new(env!("CARGO"))
        .args(["build", "-q", "--release", "-p", "tictactoe-cli"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .status();
    assert!(build.unwrap().success());
    let path = std::env::current_exe().unwrap().with_file_name("tictactoe");
    move |arguments| {
        String::from_utf8(Command::new(&path).args(arguments.split(' ')).output().unwrap().stdout)
            .unwrap()
    }
}

fn solver() {
    let run = command();
    let solve = |(width, height, line), value: &str| {
        let arguments = format!("solve --size {width}x{height} --line {line} --time 600 --json");
        time(|| assert!(run(&arguments).contains(&format!("\"value\":\"{value}\""))))
    };
    header(&["Width, height, line", "Value", "Ours", "minimax", "Speed"]);
    let mut product = 1.0;
    for (shape @ (w, h, line), value) in
        [((5, 4, 4), "draw"), ((5, 5, 4), "draw"), ((6, 5, 4), "win")]
    {
        let [ours, theirs] = medians(7, || {
            let (their_value, theirs) = peer_solver::solve(w, h, value == "win");
            assert_eq!(their_value.to_string(), value);
            [medians(9, || [solve(shape, value)])[0], theirs]
        });
        let speed = theirs.div_duration_f64(ours);
        product *= speed;
        println!("| {w},{h},{line} | {value} | {ours:.1?} | {theirs:.1?} | {speed:.0}× |");
    }
    for (shape @ (w, h, line), value, rounds) in
        [((7, 7, 5), "draw", 5), ((8, 4, 4), "draw", 5), ((9, 4, 4), "win", 1)]
    {
        let [ours] = medians(rounds, || [solve(shape, value)]);
        println!("| {w},{h},{line} | {value} | {ours:.1?} | | |");
    }
    println!("\nGeometric mean: {:.0}×", product.cbrt());
}

fn audit() {
    let run = command();
    header(&["Command", "Time"]);
    for (arguments, rounds) in
        [("audit hard", 11), ("audit impossible", 11), ("audit hard --size 4", 1)]
    {
        let [taken] = medians(rounds, || [time(|| assert!(run(arguments).starts_with("Verdict")))]);
        println!("| `tictactoe {arguments}` | {taken:.1?} |");
    }
}

fn strength() {
    const GAMES: u64 = 100;
    let rules = Rules::sized(15, 15).unwrap();
    header(&["Player", "Opponent", "Wins as X", "Wins as O", "Slowest move"]);
    let pairs: [(_, &mut dyn Strategy, &mut dyn Strategy); _] = [
        ("`Heuristic` | `WinBlock`", &mut Heuristic, &mut WinBlock),
        ("`Search` | `Heuristic`", &mut Search::new(), &mut Heuristic),
    ];
    for (names, player, opponent) in pairs {
        let mut slowest = Duration::ZERO;
        let [as_x, as_o] = [Mark::X, Mark::O].map(|mark| {
            let wins = (0..GAMES).filter(|&seed| {
                let (mut board, mut dice) = (Board::with_rules(rules, Mark::X), Dice::seeded(seed));
                while board.outcome().is_none() {
                    let mover = if board.turn() == mark { &mut *player } else { &mut *opponent };
                    slowest =
                        slowest.max(time(|| board.play(mover.choose(&board, &mut dice).unwrap())));
                }
                board.outcome() == Some(Outcome::Win(mark))
            });
            wins.count()
        });
        println!("| {names} | {as_x} of {GAMES} | {as_o} of {GAMES} | {slowest:.1?} |");
    }
}
