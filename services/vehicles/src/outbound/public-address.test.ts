import { isPublicAddress } from './public-address';

test.each([
  ['this network', '0.0.0.0 0.1.2.3 ::'],
  ['loopback', '127.0.0.1 127.255.255.254 ::1 0:0:0:0:0:0:0:1'],
  ['private', '10.0.0.1 172.16.0.0 172.31.255.255 192.168.1.1 fc00::1 fdff::1 fec0::1'],
  ['link-local', '169.254.0.1 fe80::1 fe80::1%eth0'],
  ['carrier NAT', '100.64.0.0 100.127.255.255'],
  ['documentation', '192.0.2.1 198.51.100.1 203.0.113.1 2001:db8::1 3fff::1'],
  ['reserved', '192.0.0.1 192.88.99.1 198.18.0.1 240.0.0.1 100::1 2001:2::1 4000::1 5f00::1'],
  ['multicast and broadcast', '224.0.0.1 255.255.255.255 ff02::1'],
  ['mapped', '::ffff:127.0.0.1 ::ffff:a00:1 ::ffff:0:a00:1 ::10.0.0.1 ::a00:1'],
  ['tunnelled', '64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1:: 2001:0:a00:1::'],
  ['oddly spelt', '2130706433 0x7f000001 0177.0.0.1 127.1'],
  ['unreadable', 'example.com 1.2.3.4.5 :::'],
])('%s addresses are not public', (_, addresses) => {
  expect(addresses.split(' ').filter(isPublicAddress)).toEqual([]);
});

test.each(['11.0.0.0', '172.15.255.255', '172.32.0.0', '100.128.0.0', '2600::1', '2a00:1::1'])(
  '%s is public',
  (address) => expect(isPublicAddress(address)).toBe(true),
);
