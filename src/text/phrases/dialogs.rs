//! Setting up a game, and the questions asked during one.

phrases! {
    // New game
    UnderWay: "A game is under way. Starting a new one ends it.", "La partie en cours sera perdue.";
    WhosPlaying: "Who’s playing?", "Qui joue ?";
    ChooseFor: "Pick a face to take {0}’s side", "Choisissez qui remplace {0}";
    EasyHint: "The computer, making human mistakes.", "L’ordinateur, avec des erreurs bien humaines.";
    NormalHint: "The computer, sound but beatable.", "L’ordinateur, solide mais battable.";
    PerfectHint: "The computer, having solved the game. It never errs.", "L’ordinateur, qui a résolu le jeu et ne se trompe jamais.";
    Target: "Points to win", "Points pour gagner";
    Rules: "Rules", "Règles";
    Classic: "Classic", "Classique";
    ClassicHint: "No dice: the better weapon and the first blow decide.", "Sans dé : la meilleure arme et le premier coup décident.";
    DiceDuel: "Dice duel", "Duel au dé";
    DuelHint: "Attacks roll the die, Defend readies a riposte, and a bell starts the fight after 10 moves each.",
        "Les attaques se jouent au dé, parer prépare une riposte et une cloche lance le combat après 10 tours.";
    HighTide: "High tide", "Marée haute";
    TideHint: "Dice duel, but the water closes in and the dagger beats the hammer.",
        "Le Duel au dé, mais l’eau monte et la dague bat le marteau.";
    HeadStartInPoints: "Head start for {0}, in points", "Avance en points : {0}";
    HeadStartInHealth: "Head start for {0}, in health", "Avance en points de vie : {0}";
    EvenStart: "Extra points or health let a child play an adult.", "Des points ou de la vie en plus, pour qu’un enfant défie un adulte.";
    HeadStartOdds: "{0} now wins {1} {1|game|games} in 100, if both play their best.",
        "{0} gagne alors {1} {1|partie|parties} sur 100, si chacun joue au mieux.";
    WhoStarts: "Who starts", "Qui commence";
    ResetSeries: "Reset the series", "Remettre la série à zéro";
    Start: "Start", "Commencer";

    // Other dialogs
    ResignTitle: "Resign this game?", "Abandonner la partie ?";
    ResignWarning: "{0} will win.", "{0} l’emportera.";
    DrawTitle: "Call it a draw?", "Partie nulle ?";
    DrawQuestion: "{0} offers a draw. {1}, do you agree?", "{0} propose la nulle. {1}, êtes-vous d’accord ?";
    Agree: "I agree", "J’accepte";
    PlayOn: "Play on", "Continuer";
    ReplaceTitle: "Start a new game?", "Commencer une nouvelle partie ?";
    OpenLinkTitle: "Open this link’s game?", "Ouvrir la partie de ce lien ?";
    OpenLinkWarning: "It will replace the game you have under way.", "Elle remplacera votre partie en cours.";
    OpenLink: "Open it", "L’ouvrir";
    KeepMine: "Keep mine", "Garder la mienne";
    Share: "Share", "Partager";
    ShareHint: "Whoever opens the link plays on from where you are.",
        "La personne qui ouvre le lien reprend la partie là où vous en êtes.";
    ShareGame: "Share this game", "Partager cette partie";
    ShareMap: "Share this map", "Partager cette carte";
    ShareNames: "Include the names", "Inclure les noms";
    TooLongToShare: "This game has {0} steps, and a link holds at most {1}. The backup in History keeps it whole.",
        "Cette partie compte {0} coups, et un lien en contient au plus {1}. La copie de sauvegarde de l’historique la garde entière.";
    LinkCopied: "Link copied.", "Lien copié.";
    CopyByHand: "The browser won’t copy it for you. Here is the link:", "Le navigateur refuse de le copier. Voici le lien :";
    Link: "Link", "Lien";
}
