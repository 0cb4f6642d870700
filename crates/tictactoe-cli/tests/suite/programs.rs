//! Outside programs that misbehave, and how their processes end.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::process::Command;

use crate::common::*;
use rustix::process::{Pid, Signal, kill_process};

#[test]
fn a_failing_program_is_broken_with_the_cause() {
    for (text, timeout, cause) in [
        ("echo stuck >&2; sleep 60", 0.1, "timed out after 100ms"),
        (
            "printf 'Trace\\033[0m\\nback' >&2; exit 3",
            30.0,
            "(exit status: 3)\nThe end of its standard error:\n  Trace\\u{1b}[0m\n  back",
        ),
        ("exec >&-; sleep 0.3; exit 4", 30.0, "it exited without answering (exit status: 4)"),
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
fn only_a_program_that_left_of_its_own_accord_is_told_to_keep_answering() {
    let is_told = |code| {
        let bot = script(&format!("read b; echo a1; read b; exit {code}"));
        let audit = run(&format!("audit {bot} --size 1 --asks 2"), "");
        audit.says("it exited").out.contains("keep answering")
    };
    assert_eq!([0, 1].map(is_told), [true, false]);
}

#[test]
fn in_the_arena_a_failure_names_the_bot_and_the_position() {
    for flags in ["", "--games 5"] {
        let arena =
            run(&format!("arena expert {} {flags}", script("while read b; do echo b2; done")), "");
        arena.fails_with("echo b2; done' as O failed on .../.X./...: b2 is taken");
    }
}

#[test]
fn a_slow_bot_is_told_so_first_and_is_not_blamed_for_being_stopped() {
    let slow = script("sleep 60");
    let page = run(&format!("audit {slow} --timeout 0.1"), "");
    let first = page.out.lines().next().unwrap();
    assert!(first.starts_with("Verdict: broken. The bot was only slow"), "{first}");
    assert!(first.ends_with("Try --timeout 1."), "{first}");
    assert!(page.code == 1 && !page.out.contains("signal") && !page.out.contains("exit status"));

    let table = run(&format!("audit search {slow} --timeout 0.1"), "");
    table.says("only slow   ").says("run:sh -c 'sleep 60' was only slow: try --timeout 1.\n");
    table.says("fail to flush").says("stopped after 3 positions");
    let rows = run(&format!("audit {slow} search --timeout 0.1 --json"), "").json();
    assert_eq!(rows[0]["timeouts"], 3);
    assert_eq!([&rows[0]["only_slow"], &rows[1]["only_slow"]], [true, false]);
}

#[test]
fn a_timeout_is_not_the_headline_of_a_bot_with_illegal_moves() {
    let bot = script("while read b; do [ $b = X./.. ] && sleep 60; echo z9; done");
    let page = run(&format!("audit {bot} --size 2 --timeout 1"), "");
    assert!(page.out.starts_with("Verdict: broken. The bot makes illegal moves.\n"), "{page:?}");
    page.says("It also timed out. For that, try --timeout 4.");
}

#[test]
fn with_leaves_a_level_a_level_unless_a_file_has_its_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("easy"), "exit").unwrap();
    let mut arena = command("arena --with run:sh easy hard --forfeit");
    let arena = finish(arena.current_dir(&folder), b"");
    assert!(!arena.says("easy forfeited").out.contains("hard forfeited"), "{arena:?}");
}

#[test]
fn sampled_games_start_each_program_once_for_each_core() {
    let folder = tempfile::tempdir().unwrap();
    let bot = script(&format!("echo >> starts; exec '{BINARY}' move --batch"));
    let mut arena = command(&format!("arena {bot} {bot} {bot} --games 20"));
    finish(arena.current_dir(&folder).env("RAYON_NUM_THREADS", "2"), b"").says("Ranking");
    assert!(fs::read(folder.path().join("starts")).unwrap().len() <= 3 * 2);
}

#[test]
fn a_large_class_does_not_run_the_arena_out_of_open_files() {
    let bots = vec![script("while read b; do echo a1; done"); 16].join(" ");
    let line = format!("ulimit -n 48; exec '{BINARY}' arena {bots} --size 1 --games 1");
    let mut shell = Command::new("sh");
    finish(piped(&mut shell).args(["-c", &line]).env("RAYON_NUM_THREADS", "1"), b"")
        .says("Ranking");
}

#[test]
fn a_bot_that_counts_from_0_is_told_so() {
    // It takes the first empty square of a board with one row.
    let counting =
        |from| script(&format!("while read b; do b=${{b%%.*}}; echo $((${{#b}} + {from})); done"));
    for command in ["audit BOT", "audit BOT easy", "arena BOT easy", "play --x BOT"] {
        let is_told = |from| {
            let run = run(
                &format!("{} --size 4x1 --line 3", command.replace("BOT", &counting(from))),
                "",
            );
            (run.out + &run.err).contains("count from 1, and not from 0")
        };
        assert_eq!([0, 1].map(is_told), [true, false], "{command}");
    }
}

#[test]
fn several_asks_find_what_one_misses() {
    // On each board it is right, and then off the board.
    let wavering = script("while read b; do echo a1; read b; echo b1; done");
    let verdict = |asks| run(&format!("audit {wavering} --size 1 --asks {asks}"), "").code;
    assert_eq!([1, 2].map(verdict), [0, 1]);
}

#[test]
fn with_gives_each_file_to_the_command() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my bot"), "while read b; do echo a1; done").unwrap();
    fs::write(folder.path().join("other"), "echo oops >&2").unwrap();
    let here = |arguments| finish(command(arguments).current_dir(&folder), b"");
    let rows = here("audit --with run:sh other 'my bot' --size 1 --json").json();
    let rows = rows.iter().map(|row| [&row["bot"], &row["verdict"]].map(|v| v.as_str().unwrap()));
    assert!(rows.eq([["other", "broken"], ["my bot", "optimal"]]));
    here("audit --with run:sh other 'my bot' --size 1").says("other is broken on ./: it exited");
    here("arena --with run:sh other 'my bot' --size 1 --forfeit")
        .says("other forfeited")
        .says("oops");
}

#[test]
fn a_forfeit_loses_only_the_games_in_which_the_bot_fails() {
    // As O it fails if X took b1, which is half of the time, and otherwise the game is drawn.
    let bot = script("while read b; do echo b1; done");
    for (flags, tolerance) in [("", 1e-12), ("--games 400 --seed 1", 0.1)] {
        let arena =
            run(&format!("arena easy {bot} --size 2x1 --line 2 --forfeit --json {flags}"), "");
        let rows = arena.json();
        assert!((rows[0]["forfeits"].as_f64().unwrap() - 0.5).abs() < tolerance, "{rows:?}");
        assert_eq!((arena.code, &rows[0]["x_wins"]), (0, &rows[0]["forfeits"]));
        assert_eq!([&rows[1]["draws"], &rows[1]["forfeits"]], [1.0, 0.0]);
    }
}

#[test]
fn a_bot_that_hangs_does_not_cost_a_timeout_in_every_game() {
    let folder = tempfile::tempdir().unwrap();
    let bot = script("echo >> starts; sleep 60");
    let mut arena =
        command(&format!("arena {bot} easy --games 20 --timeout 0.05 --forfeit --json"));
    let rows = finish(arena.current_dir(&folder).env("RAYON_NUM_THREADS", "1"), b"").json();
    assert_eq!([&rows[0]["forfeits"], &rows[1]["forfeits"]], [1.0, 1.0]);
    // On a busy machine it may be stopped before it has written its line.
    assert!(fs::read(folder.path().join("starts")).unwrap_or_default().len() <= 5);
}

#[test]
fn a_refused_board_starts_no_program() {
    let folder = tempfile::tempdir().unwrap();
    let bot = script("touch started");
    for command_line in ["audit BOT", "audit BOT BOT", "arena BOT BOT"] {
        let arguments = format!("{} --size 5", command_line.replace("BOT", &bot));
        finish(command(&arguments).current_dir(&folder), b"").fails_with("squares");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_program_has_time_to_write_its_log() {
    let folder = tempfile::tempdir().unwrap();
    let bot = script("exec 2>&-; while read b; do echo a1; done; sleep 0.3; : > log");
    finish(command(&format!("audit {bot} --size 1")).current_dir(&folder), b"").says("optimal");
    assert!(folder.path().join("log").exists());
}

/// The program's own child holds a named pipe open, so reading that pipe ends when it does.
#[test]
fn no_process_outlives_the_command_however_that_ends() {
    for (signal, code) in [
        (None, Some(0)),
        (Some(Signal::INT), Some(130)),
        (Some(Signal::TERM), Some(130)),
        (Some(Signal::KILL), None),
    ] {
        let folder = with_a_named_pipe();
        let answer = if signal.is_some() { "" } else { "echo a1;" };
        let text = format!("read b; exec 3>pipe; (sleep 60; echo alive >&3) & {answer} wait");
        let mut audit = command(&format!("audit {} --size 1", script(&text)));
        let mut audit = audit.current_dir(&folder).spawn().unwrap();

        let mut pipe = File::open(folder.path().join("pipe")).unwrap();
        signal.inspect(|&signal| kill_process(Pid::from_child(&audit), signal).unwrap());
        assert_eq!(audit.wait().unwrap().code(), code);
        assert_eq!(pipe.read(&mut [0; 8]).unwrap(), 0);
    }
}

#[test]
fn under_nohup_a_hangup_is_ignored() {
    let folder = with_a_named_pipe();
    let bot = "run:sh -c 'read b; read square < pipe; echo $square; read b'";
    let mut nohup = Command::new("nohup");
    nohup.args([BINARY, "audit", bot, "--size", "1"]).current_dir(&folder);
    let audit = piped(&mut nohup).spawn().unwrap();

    let mut pipe = File::create(folder.path().join("pipe")).unwrap();
    kill_process(Pid::from_child(&audit), Signal::HUP).unwrap();
    pipe.write_all(b"a1\n").unwrap();
    assert!(audit.wait_with_output().unwrap().stdout.starts_with(b"Verdict: optimal"));
}

fn with_a_named_pipe() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    assert!(Command::new("mkfifo").arg("pipe").current_dir(&folder).status().unwrap().success());
    folder
}
