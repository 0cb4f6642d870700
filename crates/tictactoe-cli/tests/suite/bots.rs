//! `tictactoe audit` and `arena`, with levels and with outside programs.

use crate::common::*;

#[test]
fn the_audit_exits_with_1_below_the_required_verdict() {
    assert_eq!(run("audit impossible --require optimal", "").says("Verdict: optimal").code, 0);
    let audit = run("audit hard --json", "");
    let report = &audit.json()[0];
    assert_eq!(
        (audit.code, report["verdict"].as_str(), report["mistakes"].as_u64()),
        (1, Some("beatable"), Some(467))
    );
    run("audit hard --size 5", "").fails_with("up to 16 squares");
    run("audit wizard", "").fails_with("run:COMMAND");
    run("audit run:no-such-program", "").fails_with("cannot run \"no-such-program\"");
}

#[test]
fn the_losing_games_in_a_report_replay_as_printed() {
    let report = run("audit easy --size 4x2 --line 3 --first o", "").out;
    let commands = report.lines().filter_map(|line| line.strip_prefix("  tictactoe "));
    let winners = commands.map(|command| run(command, "").results()[0][..6].to_owned());
    assert!(winners.eq(["O wins", "X wins"]), "{report}");
}

#[test]
fn a_program_gets_the_same_results_as_the_level_that_it_runs() {
    let program = bot(&[BINARY, "move", "--batch", "--all", "--level", "hard"]);
    for command in [
        "audit BOT --first o --json",
        "arena BOT easy --json",
        "arena BOT easy --games 50 --seed 1 --json",
    ] {
        let [mut outside, inside] =
            [&program, "hard"].map(|bot| run(&command.replace("BOT", bot), "").json().remove(0));
        outside[if command.starts_with("audit") { "bot" } else { "x" }] = "hard".into();
        assert_eq!(outside, inside);
    }
}

#[test]
fn the_arena_pairs_each_bot_with_each_other() {
    assert_eq!(run("arena --json", "").json().len(), 20);
    let rows = run("arena Random random --json", "").json();
    assert_eq!(
        (rows.len(), rows[0]["x"].as_str(), rows[0]["games"].is_null()),
        (2, Some("Random"), true)
    );
    assert!((rows[0]["x_wins"].as_f64().unwrap() - 737.0 / 1260.0).abs() < 1e-12);
    run("arena expert easy", "").says("expert  easy     93.2%    6.8%    0.0%");
    run("arena search search --games 10", "").says("100.0% (72.2-100.0)");
    run("arena --size 4", "").fails_with("--games");
    run("arena easy", "").fails_with("two bots");
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    let arena = |seed, threads| {
        let arguments = format!("arena easy hard --size 5 --line 4 --games 60 --seed {seed}");
        finish(command(&arguments).env("RAYON_NUM_THREADS", threads), b"").out
    };
    assert_eq!(arena(1, "1"), arena(1, "5"));
    assert_ne!(arena(1, "1"), arena(2, "1"));
    assert!(arena(1, "2").contains("60 games a pairing"));
}

#[test]
fn several_bots_get_a_row_each_and_one_that_cannot_start_stops_no_other() {
    let bots = "impossible run:no-such-program cs50:missing.py expert";
    let audit = run(&format!("audit {bots} --json"), "");
    let rows = audit.json();
    assert!(rows.iter().map(|row| &row["bot"]).eq(bots.split(' ')));
    assert!(rows.iter().map(|row| &row["verdict"]).eq(["optimal", "broken", "broken", "beatable"]));
    assert_eq!((audit.code, &rows[3]), (1, &run("audit expert --json", "").json()[0]));

    let table = run(&format!("audit {bots}"), "");
    table.says("run:no-such-program is broken: cannot run").says("1 of 4 reached unbeatable");
    let row = table.out.lines().find(|line| line.starts_with("expert")).unwrap();
    let cells = Vec::from_iter(row.split_whitespace());
    assert_eq!(cells[1..5], ["beatable", "0", "0", "226"]);
    table.says(&format!("expert can lose as O: {}\n", rows[3]["loses_as_o"].as_str().unwrap()));
    assert_eq!(run("audit impossible expert --as x", "").code, 0);
}

#[test]
fn a_bot_that_cannot_be_run_as_named_is_refused() {
    for (arguments, cause) in [
        ("audit cs50:missing.py", "cannot run missing.py"),
        ("audit Cargo.toml", "put --with cs50"),
        ("arena easy cs50:class/*/tictactoe.py", "put --with cs50"),
        ("audit --with cs50 .", "not a file"),
        ("audit cs50:a.py --size 4", "only three in a row on 3x3"),
        ("audit cs50:a.py --first o", "with X first"),
        ("audit --with python a.py", "--with takes cs50, run:COMMAND or"),
        ("audit --with run: a.py", "a command must follow"),
        ("audit easy --asks 0", "--asks"),
        ("arena --with cs50", "required"),
    ] {
        run(arguments, "").fails_with(cause);
    }
}

#[test]
fn a_failed_audit_exits_with_1_even_into_a_closed_pipe() {
    for arguments in ["audit easy", "audit easy search --json"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(command(arguments).stdout(writer).status().unwrap().code(), Some(1));
    }
}

#[test]
fn more_than_two_bots_are_ranked_before_their_pairings() {
    let arena = run("arena easy run:no-such-program impossible easy --forfeit", "");
    let ranking = arena.out.split_once("Losses\n").unwrap().1.lines().take(4);
    let ranks = ranking.map(|line| Vec::from_iter(line.split_whitespace().take(2)).join(" "));
    assert!(ranks.eq(["1 impossible", "2 easy", "2 easy", "4 run:no-such-program"]), "{arena:?}");
    assert!(arena.says("0.0%    0.0%    0.0%  100.0%\n").out.starts_with("Ranking"));
    assert!(!run("arena easy hard", "").says("exact odds").out.contains("Rank"));
}

#[test]
fn an_arena_that_fails_still_prints_the_pairings_that_it_played() {
    let arena = run("arena easy hard run:no-such-program", "");
    assert!(!arena.says("exact odds").out.contains("Rank"));
    arena.fails_with("cannot run");
}

#[test]
fn only_different_bots_that_tie_are_pointed_to_the_audit() {
    let perfect = bot(&[BINARY, "move", "--batch"]);
    let is_pointed = |bots: &str| run(&format!("arena {bots}"), "").out.contains("tictactoe audit");
    assert!(is_pointed(&format!("impossible search {perfect}")));
    assert!(!is_pointed("easy easy hard"));
}

#[test]
fn sampled_games_show_one_that_each_bot_lost() {
    let arena = run("arena easy medium impossible --games 50 --seed 1", "");
    let lines = Vec::from_iter(arena.out.lines());
    let mut losers = Vec::new();
    for pair in lines.windows(2) {
        let Some((loser, how)) = pair[0].split_once(" lost as ") else { continue };
        let winner = if how.starts_with('X') { "O wins" } else { "X wins" };
        let replay = run(pair[1].strip_prefix("  tictactoe ").unwrap(), "");
        assert!(replay.results()[0].starts_with(winner), "{pair:?}");
        losers.push(loser);
    }
    assert_eq!(losers, ["easy", "medium"]);
}

#[test]
fn threads_that_cannot_start_are_an_error() {
    // No thread gets a stack of this size.
    let mut arena = command("arena easy hard --games 5");
    finish(arena.env("RUST_MIN_STACK", (1_u64 << 60).to_string()), b"")
        .fails_with("cannot start a thread");
}

#[test]
fn a_level_plays_by_its_own_chances() {
    // The program names the same candidates, but cannot say that it favours traps.
    let evenly = bot(&[BINARY, "move", "--batch", "--all"]);
    for flags in ["", "--games 1000 --seed 1"] {
        let [level, program] = ["impossible", &evenly].map(|bot| {
            let rows = run(&format!("arena hard {bot} --json {flags}"), "").json();
            rows[1]["x_wins"].as_f64().unwrap()
        });
        assert!(level > program + 0.1, "{level} {program}");
    }
}
