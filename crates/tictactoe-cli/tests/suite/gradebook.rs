//! The audit of a class: its table, its spreadsheet and its folder of reports.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::symlink;
use std::path::Path;

use crate::common::*;
use rustix::process::{Pid, Signal, kill_process};
use tempfile::{TempDir, tempdir};

/// A folder with a script of each name, which plays a board of one square perfectly.
fn class(names: &[impl AsRef<Path>]) -> TempDir {
    let folder = tempdir().unwrap();
    for name in names {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "while read b; do echo a1; done").unwrap();
    }
    folder
}

fn audit(folder: &TempDir, flags: &str, names: &[impl AsRef<OsStr>]) -> Run {
    let mut audit = command("audit --with run:sh --size 1");
    finish(audit.args(names).args(flags.split_whitespace()).current_dir(folder), b"")
}

pub fn rows(csv: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

/// The text of each file in the folder `out`.
fn reports(folder: &TempDir) -> Vec<String> {
    let files = fs::read_dir(folder.path().join("out")).unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

#[test]
fn a_spreadsheet_has_a_row_for_each_bot_in_the_order_given() {
    let audit = run("audit expert run:no-such-program impossible --csv", "");
    let rows = rows(&audit.out);
    assert!(rows.iter().map(|row| &row["verdict"]).eq(["beatable", "broken", "optimal"]));
    assert_eq!([&rows[0]["bot"], &rows[0]["mistakes"], &rows[0]["reason"]], ["expert", "226", ""]);
    assert!(audit.code == 1 && rows[1]["reason"].starts_with("cannot run \"no-such-program\""));
    run("audit easy --csv --json", "").fails_with("cannot be used with");
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let names = [
        "=1+1",
        "+1",
        "@a",
        " =1",
        "\t=1",
        "\r=1",
        "a,\"b\";=1",
        "-1",
        "a;=1+1;José.py",
        "a; \"@b",
        "007",
        "1e5",
        "1-2",
    ];
    let audit = audit(&class(&names), "", &[&["--csv", "--"], &names[..]].concat());
    let cells = [
        "'=1+1",
        "'+1",
        "'@a",
        "' =1",
        "\\t=1",
        "\\r=1",
        "a,\"b\";'=1",
        "'-1",
        "a;'=1+1;José.py",
        "a;' \"@b",
        "'007",
        "'1e5",
        "'1-2",
    ];
    assert!(rows(&audit.out).iter().map(|row| &row["bot"]).eq(cells), "{audit:?}");
    assert!(audit.code == 0 && audit.out.starts_with("\u{feff}bot,"));
}

#[test]
fn a_name_that_begins_with_a_dash_is_a_file_unless_it_is_a_flag() {
    let folder = class(&["-ada/bot", "-help", "--json"]);
    let audit = audit(&folder, "--json", &["-ada/bot", "-help"]);
    assert!(audit.json().iter().map(|row| &row["bot"]).eq(["./-ada/bot", "./-help"]));
    assert_eq!(audit.code, 0);
}

/// Other systems refuse such a name.
#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_utf_8_is_audited_and_named() {
    let names = [b"Ren\xe9", b"Ren\xe8"];
    let names = names.map(|name| <OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(name));
    audit(&class(&names), "", &names).says("Ren\\xe9  optimal").says("Ren\\xe8  optimal");
}

#[test]
fn the_table_fits_80_columns_and_cuts_no_name() {
    let names = [29, 30, 80].map(|length| "n".repeat(length));
    let table = audit(&class(&names), "", &names);
    assert_eq!(table.says(&names[2]).out.lines().map(str::len).max(), Some(80), "{table:?}");
}

#[test]
fn each_bot_gets_a_report_of_its_own_inside_the_folder() {
    let long = format!("{0}/{0}", "é".repeat(100));
    let names = ["a/bot", "a-bot", "a bot", "a/../a/bot", &long];
    let folder = class(&names);
    for _ in 0..2 {
        assert_eq!(audit(&folder, "--reports out", &names).code, 0);
        let reports = reports(&folder);
        assert_eq!(reports.len(), names.len());
        for name in names {
            let start = format!("Audit of {name}\n\n{}", audit(&folder, "", &[name]).out);
            assert!(reports.iter().any(|report| report.starts_with(&start)), "{reports:?}");
        }
    }
    audit(&folder, "--reports a-bot", &names).fails_with("cannot make the folder a-bot");
}

#[test]
fn a_report_replaces_only_an_unchanged_report() {
    let folder = class(&["bot"]);
    let path = |name| folder.path().join(name);
    let read = |name| fs::read_to_string(path(name)).unwrap();
    audit(&folder, "--reports out", &["bot"]);
    let marked = read("out/report-bot.txt").replace("Verdict", "Well done! Verdict");
    fs::write(path("out/report-bot.txt"), &marked).unwrap();
    fs::write(path("out/report-bot-2.txt"), "notes").unwrap();
    symlink(path("elsewhere"), path("out/report-bot-3.txt")).unwrap();

    let note = audit(&folder, "--reports out", &["bot"]).err;
    assert_eq!(note, "report-bot.txt is taken, so bot is in out/report-bot-4.txt.\n");
    assert!(read("out/report-bot-4.txt").contains("optimal"));
    fs::write(path("bot"), "exit").unwrap();
    audit(&folder, "--reports out", &["bot"]);
    assert!(read("out/report-bot-4.txt").contains("broken"));
    assert_eq!([read("out/report-bot.txt"), read("out/report-bot-2.txt")], [&marked, "notes"]);
    assert!(!path("elsewhere").exists());
}

#[test]
fn a_row_comes_while_an_earlier_bot_still_thinks() {
    let mut audit = command(&format!("audit {} expert", script("sleep 600")));
    let mut audit = audit.env("RAYON_NUM_THREADS", "2").spawn().unwrap();
    let mut lines = BufReader::new(audit.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.nth(1).unwrap().starts_with("expert"));
    kill_process(Pid::from_child(&audit), Signal::INT).unwrap();
    assert!(lines.any(|line| line.starts_with("expert can lose")));
    assert_eq!(audit.wait().unwrap().code(), Some(130));
}

#[test]
fn ctrl_c_keeps_the_finished_rows_that_wait_for_an_earlier_one() {
    // The third bot gets a core once the second has finished, and then presses Ctrl-C.
    let [first, third] = ["sleep 600", "kill -INT $PPID; sleep 600"].map(script);
    let mut audit = command(&format!("audit {first} expert {third} --csv"));
    let audit = finish(audit.env("RAYON_NUM_THREADS", "2"), b"");
    assert!(rows(&audit.out).iter().map(|row| &row["bot"]).eq(["expert"]), "{audit:?}");
    assert_eq!((audit.code, audit.err.as_str()), (130, "Interrupted after 1 of 3 bots.\n"));
}

#[test]
fn ctrl_c_keeps_the_pairings_that_wait_for_a_ranking() {
    let third = script("kill -INT $PPID; sleep 600");
    let arena = run(&format!("arena easy hard {third}"), "");
    assert_eq!(arena.code, 130);
    assert!(arena.out.lines().last().unwrap().starts_with("easy"), "{arena:?}");
}
