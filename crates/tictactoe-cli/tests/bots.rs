//! `tictactoe audit` and `arena`, with levels and with outside programs.

mod common;

use common::*;

/// The argument that names this command as a bot.
fn bot(words: &[&str]) -> String {
    shell_words::quote(&format!("run:{}", shell_words::join(words))).into_owned()
}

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
        if let Some(name) = outside.get_mut("x") {
            *name = "hard".into();
        }
        assert_eq!(outside, inside);
    }
    let single = bot(&[BINARY, "move", "--batch"]);
    run(&format!("audit {single}"), "").says("always plays the same");
    run(&format!("arena {single} easy"), "").says("always plays the same");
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
    run("arena expert easy", "").says("expert  easy      93.2%    6.8%    0.0%");
    run("arena search search --games 10", "").says("100.0% (72.2-100.0)");
    run("arena --size 4", "").fails_with("--games");
    run("arena easy", "").fails_with("two bots");
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    let arena = |seed, threads| {
        let arguments =
            format!("arena easy hard --size 5 --line 4 --games 300 --seed {seed} --json");
        finish(command(&arguments).env("RAYON_NUM_THREADS", threads), b"").json()
    };
    assert_eq!(arena(1, "1"), arena(1, "5"));
    assert_ne!(arena(1, "1"), arena(2, "1"));
    assert_eq!(arena(1, "2")[0]["games"], 300);
}

#[cfg(unix)]
mod misbehaving {
    use super::*;

    fn script(text: &str) -> String {
        bot(&["sh", "-c", text])
    }

    #[test]
    fn a_failing_program_is_broken_with_the_cause() {
        for (text, timeout, cause) in [
            ("echo stuck >&2; sleep 60", 0.1, "timed out after 100ms"),
            (
                "printf 'Trace\\033[0m\\nback' >&2; exit 3",
                30.0,
                "(exit status: 3)\nThe end of its standard error:\n  Trace\\u{1b}[0m\n  back",
            ),
            ("while read b; do echo hello; done", 30.0, "it printed \"hello\""),
            ("while read b; do echo 1 1; done", 30.0, "it printed \"1 1\""),
            ("yes a1", 30.0, "more than one line"),
            ("read b; printf 'Welcome\\nb2\\n'; cat", 30.0, "(\"Welcome\", then \"b2\")"),
            ("cat /dev/zero", 30.0, "without end"),
            ("yes >&2", 0.1, "timed out"),
        ] {
            let audit = run(&format!("audit {} --timeout {timeout} --json", script(text)), "");
            let report = &audit.json()[0];
            assert_eq!(
                (audit.code, report["verdict"].as_str(), report["no_answer"].as_u64()),
                (1, Some("broken"), Some(3)),
                "{text}"
            );
            assert!(report["examples"][0]["reason"].as_str().unwrap().contains(cause), "{report}");
        }
    }

    #[test]
    fn a_program_is_restarted_after_a_failure() {
        let text = "while read b; do [ \"$b\" = X./.. ] && exit; echo z9; done";
        let report = run(&format!("audit {} --size 2 --json", script(text)), "").json().remove(0);
        assert_eq!([&report["positions"], &report["no_answer"], &report["illegal"]], [17, 1, 16]);
    }

    #[test]
    fn in_the_arena_a_failure_names_the_bot_and_the_position() {
        for flags in ["", "--games 5"] {
            let arena = run(
                &format!("arena expert {} {flags}", script("while read b; do echo b2; done")),
                "",
            );
            arena.fails_with("echo b2; done' as O failed on .../.X./...: b2 is taken");
        }
    }

    /// The program's own child holds a named pipe open, so reading that pipe ends when it does.
    #[test]
    fn no_process_outlives_the_command_even_if_that_is_killed() {
        use std::io::Read;
        for is_killed in [false, true] {
            let folder = tempfile::tempdir().unwrap();
            let pipe = folder.path().join("pipe");
            assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
            let answer = if is_killed { "wait" } else { "read b; echo a1; wait" };
            let text = format!("exec 3>pipe; (sleep 20; echo alive >&3) & {answer}");
            let mut audit = command(&format!("audit {} --size 1", script(&text)))
                .current_dir(&folder)
                .spawn()
                .unwrap();

            let mut pipe = std::fs::File::open(pipe).unwrap();
            if is_killed {
                let pid = rustix::process::Pid::from_child(&audit);
                rustix::process::kill_process(pid, rustix::process::Signal::TERM).unwrap();
            }
            assert_eq!(audit.wait().unwrap().success(), !is_killed);
            assert_eq!(pipe.read(&mut [0; 8]).unwrap(), 0);
        }
    }
}
