//! What `tictactoe solve --proof` may replace, and what a failure leaves.

use std::fs;

use crate::common::*;

#[test]
fn only_a_proof_or_an_empty_file_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("p");
    let solve = || finish(command("solve --size 3 --proof p").current_dir(&folder), b"");
    for other in ["format = 1\nsize = 3\n", "tic"] {
        fs::write(&path, other).unwrap();
        solve().fails_with("not a proof");
        assert_eq!(fs::read_to_string(&path).unwrap(), other);
    }
    for old in ["", "tictactoe proof 1\nand cut short"] {
        fs::write(&path, old).unwrap();
        assert_eq!(solve().code, 0);
        tictactoe_check::check(fs::File::open(&path).unwrap()).unwrap();
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn the_old_proof_is_never_written_into_and_keeps_its_link_and_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [path, link, second_name] = ["p", "link", "old"].map(|name| folder.path().join(name));
    let old = "tictactoe proof 1\n";
    fs::write(&path, old).unwrap();
    fs::set_permissions(&path, PermissionsExt::from_mode(0o640)).unwrap();
    fs::hard_link(&path, &second_name).unwrap();
    symlink(&path, &link).unwrap();

    assert_eq!(finish(command("solve --size 3 --proof link").current_dir(&folder), b"").code, 0);
    assert_eq!(fs::read_to_string(second_name).unwrap(), old);
    assert!(link.is_symlink() && fs::read(&path).unwrap().len() > old.len());
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
