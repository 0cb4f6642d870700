//! Programs that name one square at a time, with or without chance of their own.

use std::thread;

use crate::common::*;
use crate::gradebook::rows;

/// A program that plays the board `$b` as our `level` does, unless one of these shell cases takes
/// it. `$n` counts its questions. Its other answers are the same each time.
fn program(level: &str, cases: &str) -> String {
    let first_choice = format!("'{BINARY}' move --batch --all --level {level}");
    script(&format!(
        "while read b; do n=$((n + 1)); case $b in {cases} esac; echo \"$b\"; done \
         | {first_choice} | while read square rest; do echo $square; done"
    ))
}

/// To X's first move in the centre it gives its move for each of these boards in turn. Like a
/// minimax it thinks long over the opening before, so even a busy machine has time to ask again.
fn after_the_centre(boards: &str) -> String {
    let centre = format!(".../.X./...) set -- {boards}; shift $((n % $#)); b=$1;;");
    program("impossible", &format!(".../X../...) sleep 3;; {centre}"))
}

/// Boards on which the only good move is the square of that name.
const A1: &str = ".XX/OO./...";
const C1: &str = "XX./OO./...";
const A3: &str = ".../OO./.XX";
const C3: &str = ".../OO./XX.";
const B1: &str = "X.X/OO./...";
const B3: &str = ".../OO./X.X";

#[test]
fn a_bot_that_sometimes_answers_an_opening_badly_is_beatable_with_no_flag() {
    let verdict = |boards: &[&str], flags| {
        let audit = run(
            &format!("audit {} --as o --json {flags}", after_the_centre(&boards.join(" "))),
            "",
        );
        audit.json()[0]["verdict"].clone()
    };
    // Each mostly waits for its bot, so they run side by side.
    thread::scope(|scope| {
        scope.spawn(|| assert_eq!(verdict(&[A1, C1, A3, B1, C3], ""), "beatable"));
        scope.spawn(|| assert_eq!(verdict(&[A1, C1, A3, B1, C3], "--asks 1"), "optimal"));
        scope.spawn(|| assert_eq!(verdict(&[A1, C1, A3, C3], ""), "optimal"));
    });
}

#[test]
fn the_arena_plays_games_for_a_program_that_varies() {
    let random = bot(&[BINARY, "move", "--batch", "--level", "easy"]);
    for row in run(&format!("arena {random} {random} --json"), "").json() {
        assert_eq!(row["assumes_same_play"], false);
        // Five standard deviations, however many games there was time for.
        let margin = 2.5 / row["games"].as_f64().unwrap().sqrt();
        for (outcome, share) in [("x_wins", 0.585), ("draws", 0.127), ("o_wins", 0.288)] {
            assert!((row[outcome].as_f64().unwrap() - share).abs() < margin, "{row}");
            assert!(row["intervals"][outcome].is_array());
        }
    }
}

#[test]
fn odds_are_called_exact_only_where_they_are() {
    let (steady, random) =
        (program("hard", ""), bot(&[BINARY, "move", "--batch", "--level", "easy"]));
    let arena = run(&format!("arena easy hard {steady} {random}"), "");
    let lines = arena.out.split_once("O wins\n").unwrap().1.lines().take(3);
    assert!(
        lines.map(|line| line.rsplit(' ').next().unwrap()).eq(["exact", "varies", "games"]),
        "{arena:?}"
    );
    assert!(!arena.out.contains("exact odds"));
}

#[test]
fn a_bot_whose_every_fault_is_as_one_side_is_told_so() {
    // It is perfect, but for its third move as X in one game.
    let bot = program("impossible", &format!("{C1}) b={C3};;"));
    for bots in [bot.clone(), format!("{bot} easy")] {
        let audit = run(&format!("audit {bots}"), "");
        audit.says("Every fault is as X.").says("add --as o.");
        assert_eq!(audit.out.matches("Every fault").count(), 1);
    }
    assert!(!run(&format!("audit {bot} --as x"), "").out.contains("Every fault"));
    run(&format!("audit {bot} --as o"), "").says("Verdict: optimal");
}

#[test]
fn a_spreadsheet_counts_what_the_report_counts() {
    // With two ways to win at once it takes neither, and wins a move later.
    let patient = program("impossible", &format!("X.X/XOO/..O) b={B3};;"));
    assert_eq!(run(&format!("audit {patient} --json"), "").json()[0]["missed_wins"], 1);
    for bot in [&patient, "medium"] {
        let row = rows(&run(&format!("audit {bot} --csv"), "").out).remove(0);
        let report = run(&format!("audit {bot}"), "").out;
        for column in ["missed_wins", "missed_blocks", "mistakes"] {
            let label = format!("  {}", column.replace('_', " "));
            let count = report.lines().find_map(|line| line.strip_prefix(&label));
            assert_eq!(row[column], count.unwrap_or("0").trim());
        }
    }
}
