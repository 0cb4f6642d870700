//! A function for each table, and what they share.

pub mod library;
pub mod solver;

use std::process::Command;

fn header(titles: &[&str]) {
    println!("| {} |\n|{}", titles.join(" | "), " --- |".repeat(titles.len()));
}

/// Builds one of the workspace's programs, and returns a way to run it and get its output.
fn program(package: &str, name: &str, profile: &str) -> impl Fn(&str) -> String + use<> {
    let build = Command::new(env!("CARGO"))
        .args(["build", "-q", "-p", package, "--bin", name, "--profile", profile])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .status();
    assert!(build.unwrap().success());
    let this = std::env::current_exe().unwrap();
    let path = this.parent().unwrap().with_file_name(profile).join(name);
    move |arguments| {
        let output = Command::new(&path).args(arguments.split(' ')).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }
}

fn command() -> impl Fn(&str) -> String {
    program("tictactoe-cli", "tictactoe", "release")
}
