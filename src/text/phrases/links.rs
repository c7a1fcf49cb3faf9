//! Why a link is refused.

phrases! {
    BadLink: "This link can’t be opened: {0}. Your own game is untouched.",
        "Impossible d’ouvrir ce lien : {0}. Votre partie est intacte.";
    BadValue: "“{0}” is “{1}”, which is not one of {2}", "« {0} » vaut « {1} » au lieu de l’une de ces valeurs : {2}";
    Conflicting: "“{0}” is given twice, with different values", "« {0} » y figure deux fois, avec des valeurs différentes";
    Slip: "it has “{0}”, which looks like a slip for “{1}”", "il contient « {0} », sans doute à la place de « {1} »";
    BadHeadStart: "“{0}” is “{1}”, and should be two numbers from {2} to {3}, joined by a hyphen",
        "« {0} » vaut « {1} » au lieu de deux nombres de {2} à {3}, reliés par un tiret";
    NoHeadStart: "it gives “health”, and Classic has no head start", "il donne « health », alors que les règles classiques n’ont pas d’avance";
    LinkedNameTooLong: "the name in “{0}” has more than {1} characters", "le nom dans « {0} » dépasse {1} caractères";

    MovesWithoutMap: "it has moves but no map", "il contient des déplacements, mais pas de carte";
    TooManySteps: "it has {0} steps, and the limit is {1}", "il compte {0} étapes, alors que la limite est de {1}";
    UnreadableStep: "step {0} (“{1}”) is no step of this game", "l’étape {0} (« {1} ») n’existe pas dans ce jeu";
    IllegalStep: "step {0} (“{1}”) breaks the rules, as {2}", "l’étape {0} (« {1} ») est interdite, car {2}";
    RowCount: "the map has {0} {0|row|rows} instead of 10", "la carte compte {0} {0|rangée|rangées} au lieu de 10";
    RowLength: "row {0} of the map has {1} {1|cell|cells} instead of 10", "la rangée {0} de la carte compte {1} {1|case|cases} au lieu de 10";
    UnknownLetter: "row {0} of the map has an unknown sign, “{1}”", "la rangée {0} de la carte contient un signe inconnu, « {1} »";
    RepeatedLetter: "row {0} of the map has a second “{1}”", "la rangée {0} de la carte contient un second « {1} »";
    MissingPlayer: "player {0} is missing from the map", "le joueur {0} est absent de la carte";
    PlayersTouch: "the two players start next to each other", "les deux joueurs partent côte à côte";
    WalledOff: "rocks wall off cell {0}, in row {1}", "des rochers isolent la case {0}, rangée {1}";
    GameOver: "the game is already over", "la partie est déjà finie";
    NotInThisGame: "these rules have no such step", "ces règles ne la prévoient pas";
    NothingToHold: "there is nothing to hold", "il n’y a rien à garder";
    OutOfReach: "that cell is out of reach", "cette case est hors de portée";
    FightUnderWay: "the fight has begun", "le combat a commencé";
    NoFightYet: "the fight has not begun", "le combat n’a pas commencé";
    GuardAlreadyUp: "the guard is already up", "la garde est déjà levée";
    MustRiposte: "a riposte is due", "il faut riposter";
    MissingRoll: "an attack under these rules needs its roll", "avec ces règles, une attaque doit indiquer son dé";
    UnexpectedRoll: "Classic attacks roll no die", "une attaque classique se joue sans dé";
    TooEarlyForDraw: "a draw takes 40 moves in all", "il faut 40 déplacements pour un match nul";
}
