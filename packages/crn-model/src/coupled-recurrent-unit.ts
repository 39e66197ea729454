import { dense, project, type Scope, tf } from '@nextbest/neural';
import { blend, type RecurrentUnit } from './recurrence.js';

/**
 * The coupled recurrent unit of Cao and Zhu, "Personalized next-best action recommendation with
 * multi-party interaction learning for automated decision-making", Eqs. 4-12.
 *
 * Its memory is [o*, a*]. `response` is o_t and `action` is a_{t-1}. Gates that share an input
 * share a matrix, side by side, and each W has a bias, which the equations leave out.
 */
export function coupledRecurrentUnit(
  scope: Scope,
  response: tf.Tensor,
  action: tf.Tensor,
): RecurrentUnit {
  const nO = response.shape[1] as number;
  const nA = action.shape[1] as number;
  return {
    projections: [
      dense(scope, 'cru.W_za_ra', action, 2 * nA),
      tf.concat(
        [dense(scope, 'cru.W_zo_ro', response, 2 * nO), dense(scope, 'cru.W_i', action, nA)],
        1,
      ),
      dense(scope, 'cru.W_a', action, nA),
      dense(scope, 'cru.W_o', response, nO),
    ],
    step([actionGates, responseGates, newAction, newResponse], [oStar, aStar]) {
      const plus = (sum: tf.Tensor, name: string, x: tf.Tensor): tf.Tensor =>
        tf.add(sum, project(scope, name, x, sum.shape[1] as number));
      // Eqs. 4 and 5
      const [zA, rA] = tf.split(tf.sigmoid(plus(actionGates, 'cru.U_za_ra', aStar)), 2, 1);
      // Eqs. 6, 7 and 8
      const [zO, rO, rI] = tf.split(
        tf.sigmoid(plus(responseGates, 'cru.U_zo_ro_i', oStar)),
        [nO, nO, nA],
        1,
      );
      // Eq. 9
      const aHat = tf.tanh(plus(newAction, 'cru.U_a', tf.mul(rA, aStar)));
      // Eq. 10
      const oHat = tf.tanh(
        plus(plus(newResponse, 'cru.U_o', tf.mul(rO, oStar)), 'cru.I_o', tf.mul(rI, aHat)),
      );
      // Eqs. 12 and 11
      return [blend(zO, oStar, oHat), blend(zA, aStar, aHat)];
    },
  };
}
