//! When two names are one, to whoever reads them.

use face_a_face::Name;

/// Whether a reader would take the two for the same, letter case aside, in any alphabet.
pub fn read_alike(one: &Name, other: &Name) -> bool {
    one == other || folded(one) == folded(other)
}

/// One spelling for all the cases and Unicode forms of what is shown.
fn folded(name: &Name) -> String {
    let letters = decomposed(&name.letters_shown());
    // Down and then up, so that ẞ, ß and SS meet, as do both small sigmas.
    let capitals = letters.chars().flat_map(char::to_lowercase).flat_map(char::to_uppercase);
    // In Turkish, the capital of i keeps its dot.
    capitals.collect::<String>().replace("I\u{307}", "I")
}

#[cfg(target_arch = "wasm32")]
fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFD").into()
}

/// The native tests have no browser.
#[cfg(not(target_arch = "wasm32"))]
fn decomposed(text: &str) -> String {
    icu_normalizer::DecomposingNormalizerBorrowed::new_nfd().normalize(text).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(typed: &str) -> Name {
        Name::new(typed).unwrap()
    }

    #[test]
    fn case_and_unicode_form_make_no_other_name() {
        for (one, other) in [
            ("Анна", "анна"),
            ("Zoé", "ZOE\u{301}"),
            ("Strauß", "STRAUSS"),
            ("STRAUẞ", "strauss"),
            ("Νίκος", "ΝΊΚΟΣ"),
            ("Łucja", "łUCJA"),
            ("İpek", "ipek"),
            ("Việt", "vie\u{302}\u{323}t"),
            ("민", "\u{1106}\u{1175}\u{11ab}"),
            ("Ann\u{200b}", "ann"),
        ] {
            assert!(read_alike(&name(one), &name(other)), "{one} {other}");
        }
        for (one, other) in [("Zoé", "Zoe"), ("Анна", "Аня"), ("й", "и"), ("Ann", "Anna")]
        {
            assert!(!read_alike(&name(one), &name(other)), "{one} {other}");
        }
    }
}
