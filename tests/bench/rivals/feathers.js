// The peer, as its guides build an app: Koa, JWT with the user read on each call, and a hook that
// narrows every query to that user's dealership.
import { AuthenticationService, JWTStrategy, authenticate } from '@feathersjs/authentication';
import { feathers } from '@feathersjs/feathers';
import { errorHandler, koa, parseAuthentication, rest } from '@feathersjs/koa';
import { MongoDBService } from '@feathersjs/mongodb';
import { announce, cars, client, hint, projection, publicKey } from './shared.js';

/** Its settings take only a key's text, which it would parse again on every request. */
class QuickAuthentication extends AuthenticationService {
  verifyAccessToken(token, options) {
    return super.verifyAccessToken(token, options, publicKey);
  }
}

const app = koa(feathers());
app.use(errorHandler());
app.use(parseAuthentication());
app.configure(rest());

app.set('authentication', {
  entity: 'user',
  service: 'users',
  secret: process.env.JWT_PUBLIC_KEY,
  authStrategies: ['jwt'],
  jwtOptions: { algorithm: 'RS256' },
});
const authentication = new QuickAuthentication(app);
authentication.register('jwt', new JWTStrategy());
app.use('authentication', authentication);

const stored = (Model) => ({ Model, disableObjectify: true, paginate: { default: 20, max: 1000 } });
app.use('users', new MongoDBService(stored(client.db('rivals').collection('users'))));
app.use('vehicles', new MongoDBService(stored(cars)), { methods: ['find'] });

function ownCarsOnly({ params }) {
  params.query = { ...params.query, businessId: params.user.businessId, archivedBy: null };
  params.mongodb = { projection, hint };
}
app.service('vehicles').hooks({ around: [authenticate('jwt')] });
app.service('vehicles').hooks({ before: [ownCarsOnly] });

const server = await app.listen(0, '127.0.0.1');
if (server.listening) announce(server);
else server.once('listening', () => announce(server));
