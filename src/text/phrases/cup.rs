//! The cup.

phrases! {
    Cup: "Cup", "Coupe";
    Cups: "Cups", "Coupes";
    FamilyCup: "The family cup", "La coupe familiale";
    CupHolder: "Holds the cup", "Détient la coupe";
    CupHeldBy: "{0} holds the cup.", "{0} détient la coupe.";

    // Setting up
    WhoEnters: "Who’s in?", "Qui participe ?";
    WhoEntersNext: "The next cup", "La prochaine coupe";
    PickEntrants: "Pick {0} to {1} faces.", "Choisissez de {0} à {1} visages.";
    PickMoreEntrants: "Pick {0} more {0|face|faces}, at least.", "Choisissez encore au moins {0} {0|visage|visages}.";
    CupLength: "{0} games: everyone meets everyone.", "{0} parties : tout le monde se rencontre.";
    FullCupLength: "{0} games. A cup has room for {1}.", "{0} parties. Une coupe n’a que {1} places.";
    WhichGame: "Which game", "Quel jeu";
    StartCup: "Start the cup", "Lancer la coupe";
    NoChampion: "The last cup ended with no champion.", "La dernière coupe s’est finie sans vainqueur.";

    // Under way
    GameOfCup: "Game {0} of {1}", "Partie {0} sur {1}";
    PlayOff: "Play-off", "Barrage";
    AfterDraw: "again, after a draw", "rejouée après une nulle";
    NextUp: "Next", "À suivre";
    NextMeeting: "Next: {0} against {1}", "À suivre : {0} contre {1}";
    Against: "{0} against {1}", "{0} contre {1}";
    PlayCupGame: "Play", "Jouer";
    ResumeCupGame: "Resume", "Reprendre";
    ComputersPlaying: "They are playing…", "Ils jouent…";
    PutOff: "Later", "Plus tard";
    Standings: "Standings", "Classement";
    PointsUnit: "{0|point|points},", "{0|point|points},";
    PointsOf: "{0}: {1} {1|point|points}", "{0} : {1} {1|point|points}";
    GamesToPlay: ", {0} {0|game|games} to play", ", {0} {0|partie|parties} à jouer";
    CupGamesPlayed: "Played", "Déjà jouées";
    CupGamesToCome: "Then", "Ensuite";
    SeePodium: "To the podium", "Au podium";
    SomeoneLeaves: "Someone leaves", "Quelqu’un s’en va";
    WithdrawTitle: "Who is leaving the cup?", "Qui quitte la coupe ?";
    WithdrawWarning: "Their games will leave the standings, for good. They stay in the history.",
        "Ses parties sortiront du classement, pour de bon. Elles restent dans l’historique.";
    WithdrawEndsCup: "With only one left, the cup will end with no champion.", "Faute d’adversaire, la coupe se finira sans vainqueur.";
    Withdraw: "Withdraw", "Retirer";
    AbandonCup: "Abandon the cup", "Abandonner la coupe";
    Abandon: "Abandon", "Abandonner";
    AbandonCupTitle: "Abandon this cup?", "Abandonner cette coupe ?";
    AbandonCupWarning: "It will have no champion, and its unfinished games will be lost. The finished ones stay in the history.",
        "Elle n’aura pas de vainqueur, et ses parties en cours seront perdues. Les parties finies restent dans l’historique.";

    // Won
    WinsCup: "{0} wins the cup!", "{0} remporte la coupe !";
    WonCup: "{0} won", "Victoire : {0}";
    AfterPlayOff: "after a play-off", "après un barrage";
    ByOwnGame: "by beating {0}, who has as many points", "en battant {0}, qui a autant de points";
    Titles: "{0}: {1} {1|cup|cups}", "{0} : {1} {1|coupe|coupes}";
    OlderCups: "Show older cups", "Voir les coupes plus anciennes";
}
