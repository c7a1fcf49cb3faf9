//! Each phrase in English, then in French. One that lacks either does not compile.
//!
//! See [`super::Words::fill`] for the blanks. Type plain spaces around French punctuation: they are
//! made non-breaking on the way out.

use std::sync::LazyLock;

use face_a_face::Language;

macro_rules! phrases {
    ($($name:ident: $english:literal, $french:literal;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Phrase {
            $($name,)*
        }

        impl Phrase {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn template(self, language: Language) -> &'static str {
                // One text split at start-up, because a table of addresses doesn't compress.
                const LINES: &str = concat!($($english, "\n", $french, "\n",)*);
                static TEMPLATES: LazyLock<Vec<&str>> = LazyLock::new(|| LINES.split('\n').collect());
                TEMPLATES[2 * self as usize + usize::from(language == Language::French)]
            }
        }
    };
}

phrases! {
    // Numbers
    Decimal: "{0}.{1}", "{0},{1}";
    Thousands: "{0},{1}", "{0}\u{a0}{1}";
    Percent: "{0}%", "{0} %";

    // Shell and home
    AppName: "Face à Face", "Face à Face";
    HomeTitle: "Face à Face · Two games for two", "Face à Face · Deux jeux à deux";
    PageTitle: "{0} · Face à Face", "{0} · Face à Face";
    Tagline: "Two games on one screen, with a friend or against the computer.",
        "Deux jeux sur un seul écran, à deux ou contre l’ordinateur.";
    DiceGame: "Pig", "Le Cochon";
    DiceBlurb: "The dice game of nerve. Roll again, or bank it before a 1 takes it all?",
        "Le jeu de dé du stop ou encore. Relancer, ou tout garder avant le 1 fatal ?";
    ArenaGame: "The Arena", "L’Arène";
    ArenaBlurb: "A duel on a grid. Race for the best weapon, then pick your moment.",
        "Un duel sur damier. Prenez la meilleure arme, puis frappez.";
    Play: "Play", "Jouer";
    Resume: "Resume", "Reprendre";
    Home: "Home", "Accueil";
    OtherLanguage: "Français", "English";
    NotFound: "Page not found", "Page introuvable";
    NotFoundHint: "This roll went off the table.", "Ce dé a roulé sous la table.";
    BackHome: "Back to the games", "Retour aux jeux";
    Install: "Install the app", "Installer l’application";
    InstallOnIos: "Tap Share in your browser, then “Add to Home Screen”. The games then open like any app, even offline.",
        "Touchez Partager dans votre navigateur, puis « Sur l’écran d’accueil ». Les jeux s’ouvriront comme une application, même hors ligne.";
    Close: "Close", "Fermer";
    Cancel: "Cancel", "Annuler";

    // Players
    PlayerNumber: "Player {0}", "Joueur {0}";
    Computer: "Computer", "L’ordinateur";
    Easy: "Easy", "Facile";
    Normal: "Normal", "Normal";
    Perfect: "Perfect", "Parfait";
    Wins: "{0} {0|win|wins}", "{0} {0|victoire|victoires}";
    Global: "Score", "Score";
    Round: "Round", "Ce tour";
    OutOf: "of {0}", "sur {0}";
    Health: "Health", "Vie";
    HealthOf: "Health: {0}", "Vie : {0}";
    Damage: "Damage", "Dégâts";
    Chance: "Chance of winning", "Chances de gagner";
    GuardUp: "Guard up", "En garde";
    RiposteReady: "Riposte ready", "Riposte prête";

    // Weapons
    Dagger: "Dagger", "Dague";
    Spear: "Spear", "Lance";
    Sword: "Sword", "Épée";
    Axe: "Axe", "Hache";
    Hammer: "War hammer", "Marteau de guerre";
    TheDagger: "the dagger", "la dague";
    TheSpear: "the spear", "la lance";
    TheSword: "the sword", "l’épée";
    TheAxe: "the axe", "la hache";
    TheHammer: "the war hammer", "le marteau de guerre";
    WithDamage: "{0} ({1})", "{0} ({1})";

    // Buttons
    Roll: "Roll", "Lancer";
    Hold: "Hold", "Garder";
    Attack: "Attack", "Attaquer";
    Riposte: "Riposte", "Riposter";
    Defend: "Defend", "Parer";
    Undo: "Undo", "Annuler le coup";
    Resign: "Resign", "Abandonner";
    CallDraw: "Call a draw", "Partie nulle";
    TryDuel: "Try Dice duel", "Essayer le Duel au dé";
    NewGame: "New game", "Nouvelle partie";
    Rematch: "Rematch", "Revanche";

    // What to do
    Dealing: "Laying out a fair map…", "Préparation d’une carte équitable…";
    IsPlaying: "{0} is playing…", "{0} joue…";
    RollTheDie: "{0}, roll the die.", "{0}, lancez le dé.";
    RollOrHold: "{0}, roll again or hold.", "{0}, relancez ou gardez.";
    HoldToWin: "{0}, hold to win!", "{0}, gardez pour gagner !";
    PickCell: "{0}, move to a marked cell.", "{0}, allez sur une case marquée.";
    AttackOrDefend: "{0}, attack or defend.", "{0}, attaquez ou parez.";
    AttackNow: "{0}, attack.", "{0}, attaquez.";
    StrikeRiposte: "{0}, strike your riposte!", "{0}, ripostez !";
    Winner: "{0} wins!", "{0} gagne !";
    Draw: "It’s a draw", "Partie nulle";
    SeriesScore: "Series: {0} – {1}", "Série : {0} – {1}";
    FirstTo: "First to bank {0} wins. A 1 loses the round.", "Objectif : {0}. Un 1 efface les points du tour.";
    MoveHint: "Cross a weapon to take it. Stop next to your rival to fight.",
        "Passez sur une arme pour la prendre, rejoignez l’adversaire pour combattre.";
    DefendHint: "Defend halves the next blow you take.", "Parer divise par deux le prochain coup reçu.";
    DuelDefendHint: "Defend halves the next blow and readies a riposte.",
        "Parer amortit le prochain coup et prépare une riposte.";
    GuardHint: "You can’t defend: your guard is already up.", "Impossible de parer : vous êtes déjà en garde.";
    GuardedHint: "{0} is on guard: your attack will deal only {1}.",
        "{0} est en garde : votre attaque n’infligera que {1} dégâts.";
    RiposteHint: "You can’t defend twice. A riposte never misses.",
        "Pas deux parades de suite. Une riposte ne rate jamais.";
    DrawHint: "20 moves each and no fight. Play on, or try rules that always end.",
        "20 tours sans combat. Continuez, ou essayez des règles sans partie nulle.";
    PreviewQuiet: "{0}: you’d hold {1} ({2}), no fight.", "{0} : vous auriez {1} ({2}), sans combat.";
    PreviewFight: "{0}: fight! You’d strike first with {1} ({2}).", "{0} : combat ! Vous frapperiez d’abord avec {1} ({2}).";
    TapAgain: "Tap again to confirm.", "Touchez à nouveau pour confirmer.";
    TooFar: "Out of reach: go 1 to 3 cells in a straight line.", "Hors de portée : avancez de 1 à 3 cases en ligne droite.";
    RockInTheWay: "That’s a rock. Pick a marked cell.", "C’est un rocher. Choisissez une case marquée.";
    BellIn: "Bell in {0} {0|turn|turns}. {1} would act first.", "Cloche dans {0} {0|tour|tours}. {1} commencerait.";
    FaceDeals: "A {0} deals {1}", "Un {0} inflige {1}";

    // The board
    Map: "Map", "Carte";
    Rock: "rock", "rocher";
    Reachable: "reachable", "accessible";
    StartsFight: "starts the fight", "engage le combat";
    Threatened: "open to attack", "exposée à une attaque";
    WeaponLying: "{0}, {1} damage", "{0}, {1} dégâts";
    Holding: "{0} with {1}", "{0} avec {1}";
    DieShows: "The die shows {0}", "Le dé indique {0}";
    DieRolling: "The die is rolling", "Le dé roule";
    MissFlash: "Miss", "Raté";
    DoubleFlash: "Double!", "Double !";
    RiposteFlash: "Riposte!", "Riposte !";
    FightFlash: "Fight!", "Combat !";
    BellFlash: "The bell!", "La cloche !";

    // The log
    History: "Game history", "Historique de la partie";
    NothingYet: "Every step will be noted here.", "Chaque coup sera noté ici.";
    Earlier: "Show earlier steps", "Voir les coups précédents";
    Rolled: "{0} rolls a {1}: {2} this round.", "{0} fait un {1} (total du tour : {2}).";
    Busted: "{0} rolls a 1 and loses {1} points.", "{0} fait un 1 et perd {1} points.";
    BustedAtOnce: "{0} rolls a 1 straight away.", "{0} fait un 1 dès le premier lancer.";
    Held: "{0} banks {1} points: {2} in all.", "{0} garde {1} points (score : {2}).";
    Moved: "{0} moves to {1}.", "{0} va en {1}.";
    MovedAndTook: "{0} moves to {1} and takes {2}.", "{0} va en {1} et prend {2}.";
    AndFight: "{0} The fight begins!", "{0} Le combat commence !";
    AndBell: "{0} The bell rings: fight!", "{0} La cloche sonne : au combat !";
    Struck: "{0} deals {1}", "{0} inflige {1} dégâts";
    RolledHit: "{0} rolls a {2} and deals {1}", "{0} fait un {2} et inflige {1} dégâts";
    RolledDouble: "{0} rolls a {2}: double! {1} damage", "{0} fait un {2} : coup double ! {1} dégâts";
    Riposted: "{0} ripostes with a {2} and deals {1}", "{0} riposte avec un {2} et inflige {1} dégâts";
    RipostedDouble: "{0} ripostes with a {2}: double! {1} damage", "{0} riposte avec un {2} : coup double ! {1} dégâts";
    Leaving: "{0}. {1} is down to {2}.", "{0}. {1} passe à {2} PV.";
    LeavingHalved: "{0} through the guard. {1} is down to {2}.", "{0} malgré la garde. {1} passe à {2} PV.";
    Missed: "{0} rolls a 1 and misses.", "{0} fait un 1 et rate son coup.";
    Guarded: "{0} raises a guard.", "{0} se met en garde.";
    ReadiedRiposte: "{0} raises a guard and readies a riposte.", "{0} se met en garde et prépare une riposte.";
    Resigned: "{0} resigns.", "{0} abandonne.";
    DrawCalled: "The players call it a draw.", "La partie est déclarée nulle.";
    Undone: "Move taken back.", "Coup annulé.";

    // Coach
    Coach: "Coach", "Coach";
    Hint: "Hint", "Conseil";
    Working: "Working it out…", "Calcul en cours…";
    CoachIdle: "Winning chances assume best play.",
        "Chances de gagner si chacun joue au mieux.";
    CoachDone: "The review shows where the game turned.", "Revoyez la partie pour en découvrir les moments clés.";
    BetterAction: "Best to {0}: {1} to win, against {2}.", "Mieux vaut {0} : {1} de chances, contre {2}.";
    OnlyAction: "No choice here but to {0}.", "Pas le choix, il faut {0}.";
    FightNowWinner: "{0} would win a fight now, whoever started it.",
        "{0} gagnerait le combat s’il commençait maintenant.";
    FightNowFirst: "For now, whoever starts the fight wins it.", "Pour l’instant, qui engage le combat le gagne.";
    FightNowChance: "Cells show your chances. A fight you start now: {0}.",
        "Vos chances sont sur les cases. En engageant le combat : {0}.";
    FightWinner: "{0} wins this fight by attacking every turn.", "{0} gagne ce combat en attaquant à chaque tour.";
    MoveWins: "a sure win", "victoire assurée";
    MoveLoses: "loses to best play", "perdant si l’adversaire joue bien";
    MoveHolds: "safe", "sans danger";
    MoveChance: "{0} to win", "{0} de chances";
    KeyWins: "winning move", "coup gagnant";
    KeyLoses: "losing move", "coup perdant";
    ToRoll: "roll", "lancer";
    ToHold: "hold", "garder";
    ToMove: "move to {0}", "aller en {0}";
    ToAttack: "attack", "attaquer";
    ToDefend: "defend", "parer";
    ToResign: "resign", "abandonner";
    ToCallDraw: "call a draw", "déclarer la nulle";

    // Review
    Review: "Review", "Revoir la partie";
    PreviousStep: "Previous step", "Coup précédent";
    NextStep: "Next step", "Coup suivant";
    StepOf: "Step {0} of {1}", "Coup {0} sur {1}";
    GameStart: "The start of the game.", "Début de la partie.";
    ChartLabel: "Chart of the chances: {0} went from {1} to {2}.", "Courbe des chances : {0} passe de {1} à {2}.";
    LuckAndSkill: "start {0} · luck {1} · skill {2}", "départ {0} · hasard {1} · décisions {2}";
    LuckAndSkillHint: "Luck is what your rolls added to your chances. Skill is what your choices cost: 0 is perfect.",
        "Hasard : ce que vos dés ont ajouté à vos chances. Décisions : ce que vos choix ont coûté (0 est parfait).";
    Costliest: "Costliest decisions", "Les décisions les plus coûteuses";
    TurningPoint: "The turning point", "Le tournant de la partie";
    CostlyChoice: "Step {0} · {1}: better to {3} than to {2} (−{4} points of chance).",
        "Coup {0} · {1} : il valait mieux {3} et non {2} (−{4} points de chances).";
    LosingChoice: "Step {0} · {1}: choosing to {2} lost the game. The way to hold on was to {3}.",
        "Coup {0} · {1} : {2} a coûté la partie. Il fallait {3} pour tenir.";
    MissedWin: "Step {0} · {1}: choosing to {2} let a sure win go. The way to win was to {3}.",
        "Coup {0} · {1} : {2} a laissé filer la victoire. Il fallait {3} pour gagner.";
    Flawless: "No mistake on either side.", "Aucune erreur, d’un côté comme de l’autre.";
    LostFromStart: "No move could have held: this map was lost from the start.",
        "Aucun coup ne pouvait tenir : cette carte était perdue d’avance.";

    // New game
    UnderWay: "A game is under way. Starting a new one ends it.", "La partie en cours sera perdue.";
    Opponent: "Opponent: a friend or the computer", "Adversaire : à deux ou contre l’ordinateur";
    Person: "A friend", "À deux";
    PersonHint: "Two people on this screen.", "Deux personnes sur cet écran.";
    EasyHint: "The computer, making human mistakes.", "L’ordinateur, avec des erreurs bien humaines.";
    NormalHint: "The computer, sound but beatable.", "L’ordinateur, solide mais battable.";
    PerfectHint: "The computer, having solved the game. It never errs.", "L’ordinateur, qui a résolu le jeu et ne se trompe jamais.";
    ComputerSeat: "The computer plays as", "L’ordinateur prend la place de";
    Target: "Points to win", "Points pour gagner";
    Rules: "Rules", "Règles";
    Classic: "Classic", "Classique";
    ClassicHint: "No dice: the better weapon and the first blow decide.", "Sans dé : la meilleure arme et le premier coup décident.";
    DiceDuel: "Dice duel", "Duel au dé";
    DuelHint: "Attacks roll the die, Defend readies a riposte, and a bell starts the fight after 10 moves each.",
        "Les attaques se jouent au dé, parer prépare une riposte et une cloche lance le combat après 10 tours.";
    WhoStarts: "Who starts", "Qui commence";
    ResetSeries: "Reset", "Remettre à zéro";
    Start: "Start", "Commencer";

    // Settings
    Settings: "Settings", "Réglages";
    Names: "Names", "Noms";
    NameOf: "Name of player {0}", "Nom du joueur {0}";
    NameTooLong: "Too long: a name has at most {0} characters.", "Trop long : un nom compte au plus {0} caractères.";
    LanguageSetting: "Language", "Langue";
    English: "English", "English";
    French: "Français", "Français";
    Theme: "Theme", "Thème";
    SystemTheme: "System", "Système";
    LightTheme: "Light", "Clair";
    DarkTheme: "Dark", "Sombre";
    Sound: "Sound and vibration", "Sons et vibrations";
    FaceToFace: "Face to face: turn player 2’s side around", "Face à face : retourner le côté du joueur 2";
    Shortcuts: "Keyboard shortcuts", "Raccourcis clavier";
    Threats: "Arena: show where the opponent could attack", "Arène : montrer où l’adversaire peut attaquer";
    TapToPreview: "Arena: on touch, confirm each move with a second tap",
        "Arène : confirmer chaque déplacement par un second appui";

    // Other dialogs
    ResignTitle: "Resign this game?", "Abandonner la partie ?";
    ResignWarning: "{0} will win.", "{0} l’emportera.";
    OpenLinkTitle: "Open this link’s game?", "Ouvrir la partie de ce lien ?";
    OpenLinkWarning: "It will replace the game you have under way.", "Elle remplacera votre partie en cours.";
    OpenLink: "Open it", "L’ouvrir";
    KeepMine: "Keep mine", "Garder la mienne";
    Share: "Share", "Partager";
    ShareHint: "Whoever opens the link plays on from where you are.",
        "La personne qui ouvre le lien reprend la partie là où vous en êtes.";
    ShareGame: "Share this game", "Partager cette partie";
    ShareMap: "Share this map", "Partager cette carte";
    LinkCopied: "Link copied.", "Lien copié.";
    CopyByHand: "The browser won’t copy it for you. Here is the link:", "Le navigateur refuse de le copier. Voici le lien :";
    Link: "Link", "Lien";

    // How to play
    HowToPlay: "How to play", "Comment jouer";
    GotIt: "Got it", "Compris";
    HelpRoll: "Roll as often as you dare. A 2 to 6 adds to your round score.",
        "Lancez autant de fois que vous l’osez. De 2 à 6, les points s’ajoutent à votre tour.";
    HelpBust: "Roll a 1 and the round’s points are lost. The die changes hands.",
        "Sur un 1, les points du tour sont perdus et le dé change de main.";
    HelpHold: "Hold to bank the round’s points for good, and pass the die.",
        "Gardez pour mettre les points du tour à l’abri, et passez le dé.";
    HelpTarget: "The first to bank {0} points wins.", "Le premier à mettre {0} points à l’abri gagne.";
    HelpMove: "Take turns moving 1 to 3 cells in a straight line. Rocks block the way.",
        "Chacun son tour, avancez de 1 à 3 cases en ligne droite. Les rochers barrent la route.";
    HelpWeapons: "Cross a weapon and you swap it for yours, better or worse. Its number is its damage.",
        "En passant sur une arme, vous l’échangez contre la vôtre, même si elle est moins bonne. Le nombre indique ses dégâts.";
    HelpContact: "Step next to your rival and the fight begins. You act first.",
        "Arrivez à côté de l’adversaire et le combat commence. Vous agissez en premier.";
    HelpFight: "Attack, or defend to halve the next blow. Take your rival’s 100 health to win.",
        "Attaquez, ou parez pour diviser par deux le prochain coup. Ôtez ses 100 points de vie (PV) à l’adversaire.";
    HelpDuelAttack: "Attacks roll the die: a 1 misses, a 6 deals double. Take your rival’s 100 health to win.",
        "Les attaques se jouent au dé : 1 rate, 6 double les dégâts. Ôtez ses 100 points de vie (PV) à l’adversaire.";
    HelpRiposte: "Defend halves the next blow. Then you riposte: it can’t miss, doubles on 4 to 6 and ignores a guard.",
        "Parer divise par deux le prochain coup. Votre riposte touche ensuite toujours, ignore la garde et double sur un 4, un 5 ou un 6.";
    HelpBell: "After 10 moves each, the bell starts the fight. The weaker weapon acts first, or on a tie whoever moved second.",
        "Après 10 déplacements chacun, la cloche lance le combat. L’arme la plus faible commence ; à égalité, celui qui a joué en second.";

    // Notices
    UpdateReady: "A new version is ready. Your games will be kept.", "Une nouvelle version est prête. Vos parties seront conservées.";
    Update: "Update", "Mettre à jour";
    Reload: "Reload", "Recharger";
    NotSaving: "This browser isn’t saving: its storage is blocked or full. You can play on.",
        "Rien n’est enregistré : le stockage du navigateur est bloqué ou plein. Vous pouvez continuer à jouer.";
    NewerTab: "Another tab runs a newer version. Reload to keep in step with it.",
        "Un autre onglet utilise une version plus récente. Rechargez pour le suivre.";
    SetAside: "{0}: the save can’t be opened, because {1}. It has been set aside, untouched.",
        "{0} : impossible d’ouvrir la sauvegarde, car {1}. Elle a été mise de côté, intacte.";
    SaveDamaged: "it is cut short or damaged", "elle est tronquée ou abîmée";
    SaveImpossible: "it breaks the rules", "elle enfreint les règles";
    SaveNewer: "it comes from a newer version", "elle vient d’une version plus récente";

    // Bad links
    BadLink: "This link can’t be opened: {0}. Your own game is untouched.",
        "Impossible d’ouvrir ce lien : {0}. Votre partie est intacte.";
    BadValue: "“{0}” is “{1}”, which is not one of {2}", "« {0} » vaut « {1} » au lieu de l’une de ces valeurs : {2}";
    Conflicting: "“{0}” is given twice, with different values", "« {0} » y figure deux fois, avec des valeurs différentes";
    MovesWithoutMap: "it has moves but no map", "il contient des coups, mais pas de carte";
    TooManySteps: "it has {0} steps, and the limit is {1}", "il compte {0} coups, alors que la limite est de {1}";
    UnreadableStep: "step {0} (“{1}”) is no step of this game", "le coup {0} (« {1} ») n’existe pas dans ce jeu";
    IllegalStep: "step {0} (“{1}”) breaks the rules, as {2}", "le coup {0} (« {1} ») est interdit, car {2}";
    RowCount: "the map has {0} {0|row|rows} instead of 10", "la carte compte {0} {0|rangée|rangées} au lieu de 10";
    RowLength: "row {0} of the map has {1} {1|cell|cells} instead of 10", "la rangée {0} de la carte compte {1} {1|case|cases} au lieu de 10";
    UnknownLetter: "row {0} of the map has an unknown sign, “{1}”", "la rangée {0} de la carte contient un signe inconnu, « {1} »";
    RepeatedLetter: "row {0} of the map has a second “{1}”", "la rangée {0} de la carte contient un second « {1} »";
    MissingPlayer: "player {0} is missing from the map", "le joueur {0} est absent de la carte";
    PlayersTouch: "the two players start next to each other", "les deux joueurs partent côte à côte";
    WalledOff: "rocks wall off cell {0}, in row {1}", "des rochers isolent la case {0}, rangée {1}";
    GameOver: "the game is already over", "la partie est déjà finie";
    NotInThisGame: "these rules have no such step", "ces règles ne le prévoient pas";
    NothingToHold: "there is nothing to hold", "il n’y a rien à garder";
    OutOfReach: "that cell is out of reach", "cette case est hors de portée";
    FightUnderWay: "the fight has begun", "le combat a commencé";
    NoFightYet: "the fight has not begun", "le combat n’a pas commencé";
    GuardAlreadyUp: "the guard is already up", "la garde est déjà levée";
    MustRiposte: "a riposte is due", "il faut riposter";
    MissingRoll: "an attack in Dice duel needs its roll", "une attaque du Duel au dé doit indiquer son dé";
    UnexpectedRoll: "Classic attacks roll no die", "une attaque classique se joue sans dé";
    TooEarlyForDraw: "a draw takes 20 moves each", "une nulle demande 20 coups chacun";
}
