/**
 * Asks the browser not to clear the game's storage when the disk runs low. Firefox puts the question
 * to the player, so it is never asked in the middle of play.
 */
export function persistentStorage(): { want(): void; setPlaying(playing: boolean): void } {
  let [isWanted, isPlaying] = [false, false];

  function askIfDue(): void {
    if (!isWanted || isPlaying) return;
    isWanted = false;
    // A page served over plain HTTP has no `storage`. A refusal leaves things as they were.
    navigator.storage?.persist().catch(() => {});
  }

  return {
    want() {
      isWanted = true;
      askIfDue();
    },
    setPlaying(playing) {
      isPlaying = playing;
      askIfDue();
    },
  };
}
