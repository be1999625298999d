CREATE TABLE registrar (regid int PRIMARY KEY, shortname text, legalname text, estdyr text, staff int);
CREATE TABLE contact (id int PRIMARY KEY, name text, email text, org text);
CREATE TABLE domain (domid int PRIMARY KEY, name text, tld text, soldby int REFERENCES registrar(regid), ownerid int REFERENCES contact(id), techid int REFERENCES contact(id), created text, expires text, signupfee int, renewfee int, locked text, hits int);
INSERT INTO registrar VALUES (1,'Nomio','Nomio Holdings Ltd','1999',140),(2,'Dotly','Dotly Web Inc','2012',35);
INSERT INTO contact VALUES (1,'Lea Voss','lea@example.org','Blue Fern'),(2,'Raj Nair','raj@example.org','Kiln Works'),(3,'Tom Ash','tom@example.org','Blue Fern');
INSERT INTO domain VALUES (1,'bluefern','net',1,1,2,'2015-04-01','2026-04-01',8,14,'T',900),(2,'kilnworks','org',2,2,2,'2020-07-09','2025-07-09',12,12,'F',4100),(3,'fernshop','biz',1,1,3,'2022-01-15','2027-01-15',3,30,'T',60);

-- ? Legal name of Nomio?
-- ? What is Nomio officially called in full?
SELECT legalname FROM registrar WHERE shortname = 'Nomio';

-- ? Short name of Dotly Web Inc?
-- ? What is Dotly Web Inc called for short?
SELECT shortname FROM registrar WHERE legalname = 'Dotly Web Inc';

-- ? Names of domains whose owner is Raj Nair.
-- ? Which web addresses belong to Raj Nair?
SELECT T1.name FROM domain AS T1 JOIN contact AS T2 ON T1.ownerid = T2.id WHERE T2.name = 'Raj Nair';

-- ? Names of domains whose tech contact is Raj Nair.
-- ? Which web addresses does Raj Nair look after technically?
SELECT T1.name FROM domain AS T1 JOIN contact AS T2 ON T1.techid = T2.id WHERE T2.name = 'Raj Nair';

-- ? Which domain has the lowest signup fee?
-- ? Name the address that is cheapest to get in the first place.
SELECT name FROM domain ORDER BY signupfee ASC LIMIT 1;

-- ? Which domain has the lowest renew fee?
-- ? Name the address that is cheapest to extend.
SELECT name FROM domain ORDER BY renewfee ASC LIMIT 1;

-- ? What is the lowest renew fee of a domain?
-- ? What's the least it costs to extend an address?
SELECT min(renewfee) FROM domain;

-- ? For each tld, how many domains are there?
-- ? Count the addresses under every top-level domain.
SELECT tld, count(*) FROM domain GROUP BY tld;

-- ? For each tld, how many hits are there?
-- ? Add up the visits under every top-level domain.
SELECT tld, sum(hits) FROM domain GROUP BY tld;

-- ? Short name of the registrar with the most staff.
-- ? Which seller employs the most people? Brief name.
SELECT shortname FROM registrar ORDER BY staff DESC LIMIT 1;

-- ? Short name of the registrar with the most domains.
-- ? Which seller has sold the most addresses? Brief name.
SELECT T1.shortname FROM registrar AS T1 JOIN domain AS T2 ON T1.regid = T2.soldby GROUP BY T1.regid ORDER BY count(*) DESC LIMIT 1;

-- ? List domain names by created date, latest first.
-- ? Show the addresses from newest to oldest.
SELECT name FROM domain ORDER BY created DESC;

-- ? List domain names by expiry date, earliest first.
-- ? Show the addresses from the first to run out to the last.
SELECT name FROM domain ORDER BY expires ASC;

-- ? Emails of contacts who are owner of no locked domain.
-- ? Where do I write to the people who don't hold any address that is locked?
SELECT email FROM contact WHERE id NOT IN (SELECT ownerid FROM domain WHERE locked = 'T');

-- ? Emails of contacts who are owner of a domain that is not locked.
-- ? Where do I write to the people who hold an unlocked address?
SELECT DISTINCT T1.email FROM contact AS T1 JOIN domain AS T2 ON T1.id = T2.ownerid WHERE T2.locked = 'F';

-- ? Ids of contacts who are both an owner and a tech contact.
-- ? Which people hold some address and also give technical support for some? Ids only.
SELECT ownerid FROM domain INTERSECT SELECT techid FROM domain;

-- ? Ids of contacts who are a tech contact but never an owner.
-- ? Which people give technical support for an address yet hold none? Ids only.
SELECT techid FROM domain EXCEPT SELECT ownerid FROM domain;

-- ? Show name, tld, created and expiry dates, and signup and renew fees of all domains.
-- ? List each address with its suffix, when it began and when it lapses. Then the initial and extension prices.
SELECT name, tld, created, expires, signupfee, renewfee FROM domain;

-- ? How many domains were sold by the registrar with the earliest established year?
-- ? Count the addresses from the oldest seller.
SELECT count(*) FROM domain WHERE soldby = (SELECT regid FROM registrar ORDER BY estdyr ASC LIMIT 1);

-- ? Which net domains with over 500 hits expire before 2027-01-01?
-- ? Name addresses ending in net that got more than 500 visits and lapse earlier than 2027-01-01.
SELECT name FROM domain WHERE tld = 'net' AND hits > 500 AND expires < '2027-01-01';

-- ? Which tlds have more than 2 locked domains?
-- ? Under which suffixes are over 2 addresses locked?
SELECT tld FROM domain WHERE locked = 'T' GROUP BY tld HAVING count(*) > 2;

-- ? Which locked domains have more than 2 hits?
-- ? Name the addresses that are locked and were visited over 2 times.
SELECT name FROM domain WHERE locked = 'T' AND hits > 2;

-- ? Which 2 domains have the most hits?
-- ? top 2 most visited addresses
SELECT name FROM domain ORDER BY hits DESC LIMIT 2;

-- ? Give the different orgs of the owners of domains sold by Nomio.
-- ? Which distinct organisations do the holders of addresses bought at Nomio work for?
SELECT DISTINCT T1.org FROM contact AS T1 JOIN domain AS T2 ON T1.id = T2.ownerid JOIN registrar AS T3 ON T2.soldby = T3.regid WHERE T3.shortname = 'Nomio';

-- ? What average signup fee do registrars charge?
-- ? What do sellers ask on average to first register an address?
SELECT avg(signupfee) FROM domain;

-- ? What average signup fee do registrars established after 2005 charge?
-- ? What do sellers founded later than 2005 ask on average to first register an address?
SELECT avg(T1.signupfee) FROM domain AS T1 JOIN registrar AS T2 ON T1.soldby = T2.regid WHERE T2.estdyr > '2005';

-- ? How many different owners and different tlds do domains have?
-- ? Count the distinct holders and the distinct suffixes.
SELECT count(DISTINCT ownerid), count(DISTINCT tld) FROM domain;

-- ? Contact names with org Blue Fern
-- ? who works at Blue Fern?
SELECT name FROM contact WHERE org = 'Blue Fern';

-- ? Expiry date of kilnworks?
-- ? When does kilnworks run out?
SELECT expires FROM domain WHERE name = 'kilnworks';

-- ? How many staff has Dotly?
-- ? How many people is working for Dotly?
SELECT staff FROM registrar WHERE shortname = 'Dotly';

-- ? Domains whose name contains fern.
-- ? Which addresses have "fern" somewhere in them?
SELECT name FROM domain WHERE name LIKE '%fern%';

-- ? Show each domain's name and its owner's name.
-- ? List every address and who holds it.
SELECT T1.name, T2.name FROM domain AS T1 JOIN contact AS T2 ON T1.ownerid = T2.id;
