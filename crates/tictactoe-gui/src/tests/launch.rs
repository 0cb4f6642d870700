//! The sentence for a window that cannot open.

use crate::launch::explain;

#[test]
fn a_missing_library_is_named() {
    let sentence = explain("Library libxkbcommon-x11.so could not be loaded.");
    assert!(sentence.contains("library libxkbcommon-x11 is missing"), "{sentence}");
    assert!(explain("something else").contains("there is no display"));
}
