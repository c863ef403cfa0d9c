import type { JSX } from 'preact';
import { t } from '../messages/messages.ts';
import type { RoundProps } from '../room/props.ts';
import { startAgain } from '../room/starting.ts';
import { navigate } from '../state/route.ts';
import { request } from '../state/server.ts';
import { Button, ConfirmButton } from '../ui/buttons.tsx';

/** Play and Exit during a run. In a race, Exit gives the run up, and so asks first. */
export function RunButtons({ room, round }: RoundProps): JSX.Element {
  const quit = (): Promise<unknown> => request('round:quit', { round: round.id });
  return (
    <div class="run-buttons">
      {!round.options.alone && <ConfirmButton onPress={quit}>{t().exit}</ConfirmButton>}
      {round.options.alone && (
        <>
          <Button look="quiet" onPress={() => startAgain(room, round)}>
            {t().playAgain}
          </Button>
          <Button look="quiet" onPress={() => quit().then(() => navigate(''))}>
            {t().exit}
          </Button>
        </>
      )}
    </div>
  );
}
