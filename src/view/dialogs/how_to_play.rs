//! The rules in pictures. Each rule set gets the lessons that its own answers call for.

use face_a_face::arena::{Variant, Weapon};
use face_a_face::dice::Target;
use face_a_face::{GameKind, Mode};

use crate::controller::Dialog;
use crate::text::{Phrase, Words};
use crate::view::{RulesOption, Screen};

#[derive(Clone, Debug, PartialEq)]
pub struct HowToPlayView {
    /// That of the game on the table. With none there, one for each game and rule set.
    pub pages: Vec<RulesPage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RulesPage {
    pub title: String,
    pub picture: String,
    pub lessons: Vec<HowToCard>,
    /// Each with its name and its damage.
    pub weapons: Vec<(Weapon, String, String)>,
}

/// A little scene of three symbols, and its caption.
#[derive(Clone, Debug, PartialEq)]
pub struct HowToCard {
    /// Its name in style/components/how-to-play.css, which moves the symbols.
    pub scene: &'static str,
    pub symbols: [&'static str; 3],
    pub caption: String,
}

impl HowToPlayView {
    pub fn of(screen: &Screen) -> Option<Self> {
        screen.app.dialogs.top().filter(|dialog| **dialog == Dialog::HowToPlay)?;
        let every = Variant::ALL.iter().copied().map(Mode::Arena);
        let modes = match &screen.app.table {
            Some(table) => vec![table.game.options().mode],
            None => std::iter::once(Mode::usual(GameKind::Dice)).chain(every).collect(),
        };
        Some(Self { pages: modes.into_iter().map(|mode| RulesPage::of(screen, mode)).collect() })
    }
}

impl RulesPage {
    fn of(screen: &Screen, mode: Mode) -> Self {
        let words = screen.words;
        match mode {
            Mode::Pig(target) => Self {
                title: words.say(Phrase::DiceGame),
                picture: "face-5".to_owned(),
                lessons: pig(words, target),
                weapons: Vec::new(),
            },
            Mode::Arena(variant) => {
                let RulesOption { name, picture, .. } = RulesOption::of(screen, mode);
                let weapons = Weapon::ALL
                    .map(|weapon| {
                        let damage = words.fill(Phrase::WeaponDamage, &[&weapon.damage()]);
                        (weapon, words.say(Phrase::of_weapon(weapon)), damage)
                    })
                    .into();
                Self { title: name, picture, lessons: arena(words, variant), weapons }
            }
        }
    }
}

const fn lesson(scene: &'static str, symbols: [&'static str; 3], caption: String) -> HowToCard {
    HowToCard { scene, symbols, caption }
}

fn pig(words: &Words, target: Target) -> Vec<HowToCard> {
    let goal = words.fill(Phrase::RuleTarget, &[&target.points()]);
    vec![
        lesson("pile", ["face-5", "face-3", "coins"], words.say(Phrase::RuleRoll)),
        lesson("spill", ["face-4", "face-1", "coins"], words.say(Phrase::RuleBust)),
        lesson("bank", ["piggy-bank", "nothing", "coins"], words.say(Phrase::RuleHold)),
        lesson("triumph", ["laurel", "fox", "nothing"], goal),
    ]
}

fn arena(words: &Words, rules: Variant) -> Vec<HowToCard> {
    let mut lessons = vec![
        lesson("walk", ["fox", "nothing", "rock-1"], words.say(Phrase::RuleMove)),
        lesson("swap", ["fox", "axe", "dagger"], words.say(Phrase::RuleWeapons)),
        lesson("meet", ["fox", "clash", "frog"], words.say(Phrase::RuleContact)),
    ];
    if let [first, later @ ..] = rules.floods() {
        let moves = later.iter().fold(first.to_string(), |moves, next| {
            let phrase = if Some(next) == later.last() { Phrase::Pair } else { Phrase::Listed };
            words.fill(phrase, &[&moves, next])
        });
        let caption = words.fill(Phrase::RuleTide, &[&moves]);
        lessons.push(lesson("flood", ["fox", "wave", "sword"], caption));
    }
    if let Some((winner, loser)) = rules.upset() {
        let [small, big] = [winner, loser].map(|weapon| words.say(Phrase::of_the_weapon(weapon)));
        let caption = words.fill(Phrase::RuleUpset, &[&big, &small, &rules.damage(winner, loser)]);
        lessons.push(lesson("strike", ["dagger", "impact", "hammer"], caption));
    }
    if rules.rolls_attacks() {
        lessons.extend([
            lesson("strike", ["face-6", "impact", "frog"], words.say(Phrase::RuleRolledAttack)),
            lesson("parry", ["shield", "sword", "frog"], words.say(Phrase::RuleRiposte)),
        ]);
    } else {
        lessons.push(lesson("strike", ["sword", "impact", "shield"], words.say(Phrase::RuleFight)));
    }
    if let Some(moves) = rules.bell() {
        let caption = words.fill(Phrase::RuleBell, &[&moves]);
        lessons.push(lesson("ring", ["fox", "bell", "frog"], caption));
    }
    lessons
}
