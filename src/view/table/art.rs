//! The symbols of art/ that stand for the games' things.

use face_a_face::arena::Weapon;
use face_a_face::{Face, Player};

pub const fn face_art(face: Face) -> &'static str {
    ["face-1", "face-2", "face-3", "face-4", "face-5", "face-6"][face.pips() as usize - 1]
}

/// In the side's colour and shape. It has no head: each fighter wears its own.
pub const fn body_art(player: Player) -> &'static str {
    match player {
        Player::One => "body-round",
        Player::Two => "body-diamond",
    }
}

pub const fn weapon_art(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::Dagger => "dagger",
        Weapon::Spear => "spear",
        Weapon::Sword => "sword",
        Weapon::Axe => "axe",
        Weapon::Hammer => "hammer",
    }
}
