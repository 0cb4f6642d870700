use super::*;

#[test]
fn a_windows_path_keeps_its_backslashes() {
    let words = split(r#"C:\Python312\python.exe "\\host\My Bots\" b.py"#, Backslash::InPaths);
    assert_eq!(words.unwrap(), [r"C:\Python312\python.exe", r"\\host\My Bots\", "b.py"]);
    assert_eq!(split(r"a\ b c", Backslash::Escapes).unwrap(), ["a b", "c"]);
}

#[test]
fn only_an_unquoted_tilde_at_the_start_of_a_word_is_the_home_folder() {
    let words = split(r#"~/a '~/b' c~/d ~/"e f" "g ~/h""#, Backslash::Escapes).unwrap();
    let home = |rest| std::env::home_dir().unwrap().join(rest).into_os_string();
    assert_eq!(words, [home("a"), "~/b".into(), "c~/d".into(), home("e f"), "g ~/h".into()]);
}
