CREATE TABLE issuer (issuerid int PRIMARY KEY, legalname text, tradingname text, sector text, incyear text, listed text);
CREATE TABLE shareholder (id int PRIMARY KEY, name text, kind text, town text, dob text, taxref text);
CREATE TABLE certificate (certno int PRIMARY KEY, issuerid int REFERENCES issuer(issuerid), heldby int REFERENCES shareholder(id), shareclass text, qty int, parvalue real, pricepaid real, issuedate text);
CREATE TABLE dividend (id int PRIMARY KEY, issuerid int REFERENCES issuer(issuerid), kind text, declaredon text, paidon text, pershare real);
CREATE TABLE proxy (grantor int REFERENCES shareholder(id), appointee int REFERENCES shareholder(id), validuntil text);
INSERT INTO issuer VALUES (1,'Tarn Holdings Ltd','Tarn','Food Processing','1987','Y'),(2,'Ovid Systems Ltd','Ovid','Software','2014','N'),(3,'Brack Mills Ltd','Brack','Food Processing','2003','Y');
INSERT INTO shareholder VALUES (1,'Edith Marsh','Individual','Ludlow','1951-02-11','A118'),(2,'Colm Reddy','Trustee','Hexham','1978-10-30','B402');
INSERT INTO certificate VALUES (1,1,1,'Ordinary',500,1,4.2,'2009-05-01'),(2,2,2,'Preference',1200,5,5,'2019-08-15');
INSERT INTO dividend VALUES (1,1,'Interim','2023-06-01','2023-07-01',0.2),(2,2,'Final','2024-01-10','2024-03-02',0.55);
INSERT INTO proxy VALUES (1,2,'2025-12-31'),(2,1,'2024-06-30');

-- ? How many shares does Edith Marsh hold?
-- ? What is the total quantity of shares on the certificates of Edith Marsh?
SELECT sum(T1.qty) FROM certificate AS T1 JOIN shareholder AS T2 ON T1.heldby = T2.id WHERE T2.name = 'Edith Marsh';

-- ? How many certificates does Edith Marsh hold?
-- ? What is the number of share certificates in the name of Edith Marsh?
SELECT count(*) FROM certificate AS T1 JOIN shareholder AS T2 ON T1.heldby = T2.id WHERE T2.name = 'Edith Marsh';

-- ? List the legal and trading names of listed issuers incorporated before 2000.
-- ? Which issuers are listed and have an incorporation year earlier than 2000? Give the legal name and the name they trade under.
SELECT legalname, tradingname FROM issuer WHERE listed = 'Y' AND incyear < 2000;

-- ? Show the names and towns of shareholders from the youngest to the oldest.
-- ? List each shareholder's name and town, sorted by date of birth with the latest first.
SELECT name, town FROM shareholder ORDER BY dob DESC;

-- ? Which issuer has the most distinct shareholders? Give its trading name and sector.
-- ? What are the trading name and sector of the issuer whose certificates are held by the greatest number of different holders?
SELECT T1.tradingname, T1.sector FROM issuer AS T1 JOIN certificate AS T2 ON T1.issuerid = T2.issuerid GROUP BY T1.issuerid ORDER BY count(DISTINCT T2.heldby) DESC LIMIT 1;

-- ? Which issuer has issued the most shares in total? Give its trading name and sector.
-- ? What are the trading name and sector of the issuer whose certificates add up to the greatest quantity?
SELECT T1.tradingname, T1.sector FROM issuer AS T1 JOIN certificate AS T2 ON T1.issuerid = T2.issuerid GROUP BY T1.issuerid ORDER BY sum(T2.qty) DESC LIMIT 1;

-- ? Find the legal names of issuers in the Software sector that have never declared a dividend.
-- ? Which Software issuers have no dividends? Show the legal name.
SELECT legalname FROM issuer WHERE sector = 'Software' AND issuerid NOT IN (SELECT issuerid FROM dividend);

-- ? What are the declaration and payment dates and the amount per share of the Final dividends of the issuer trading as Ovid?
-- ? When were the Final dividends of trading name Ovid declared and paid? Also say how much they were per share.
SELECT T1.declaredon, T1.paidon, T1.pershare FROM dividend AS T1 JOIN issuer AS T2 ON T1.issuerid = T2.issuerid WHERE T1.kind = 'Final' AND T2.tradingname = 'Ovid';

-- ? Who did Colm Reddy appoint as proxy? Give the name and until when it is valid.
-- ? For proxies granted by Colm Reddy, show the appointee's name and the end of validity.
SELECT T3.name, T1.validuntil FROM proxy AS T1 JOIN shareholder AS T2 ON T1.grantor = T2.id JOIN shareholder AS T3 ON T1.appointee = T3.id WHERE T2.name = 'Colm Reddy';

-- ? Who appointed Colm Reddy as proxy? Give the name and until when it is valid.
-- ? For proxies granted to Colm Reddy, show the grantor's name and the end of validity.
SELECT T2.name, T1.validuntil FROM proxy AS T1 JOIN shareholder AS T2 ON T1.grantor = T2.id JOIN shareholder AS T3 ON T1.appointee = T3.id WHERE T3.name = 'Colm Reddy';

-- ? Which shareholders in Ludlow hold both Ordinary and Preference shares?
-- ? Give the names of Ludlow holders who have a certificate of class Ordinary and one of class Preference.
SELECT T1.name FROM shareholder AS T1 JOIN certificate AS T2 ON T1.id = T2.heldby WHERE T1.town = 'Ludlow' AND T2.shareclass = 'Ordinary' INTERSECT SELECT T1.name FROM shareholder AS T1 JOIN certificate AS T2 ON T1.id = T2.heldby WHERE T1.town = 'Ludlow' AND T2.shareclass = 'Preference';

-- ? Which different shareholders in Ludlow hold Ordinary or Preference shares?
-- ? Give the distinct names of Ludlow holders who have a certificate of either class Ordinary or class Preference.
SELECT DISTINCT T1.name FROM shareholder AS T1 JOIN certificate AS T2 ON T1.id = T2.heldby WHERE T1.town = 'Ludlow' AND T2.shareclass IN ('Ordinary', 'Preference');

-- ? For each share class, give the number of certificates, the average price paid and the highest par value.
-- ? Show the classes of share with how many certificates each has. Also list the mean price paid and the maximum par value.
SELECT shareclass, count(*), avg(pricepaid), max(parvalue) FROM certificate GROUP BY shareclass;

-- ? How many dividends are there of each kind?
-- ? Show each dividend kind with its count.
SELECT kind, count(*) FROM dividend GROUP BY kind;

-- ? How many shares are held by each kind of shareholder?
-- ? Show each shareholder kind with the total quantity on its certificates.
SELECT T1.kind, sum(T2.qty) FROM shareholder AS T1 JOIN certificate AS T2 ON T1.id = T2.heldby GROUP BY T1.kind;

-- ? List the distinct names and tax references of those holding shares in an unlisted issuer.
-- ? Which shareholders have a certificate from an issuer that is not listed? Show name and tax reference once each.
SELECT DISTINCT T1.name, T1.taxref FROM shareholder AS T1 JOIN certificate AS T2 ON T1.id = T2.heldby JOIN issuer AS T3 ON T2.issuerid = T3.issuerid WHERE T3.listed = 'N';

-- ? What is the largest dividend per share paid in the Food Processing sector?
-- ? Give the highest per share amount among dividends of Food Processing issuers.
SELECT max(T1.pershare) FROM dividend AS T1 JOIN issuer AS T2 ON T1.issuerid = T2.issuerid WHERE T2.sector = 'Food Processing';

-- ? Who paid the largest dividend per share in the Food Processing sector? Give the legal name.
-- ? Give the legal name of the Food Processing issuer with the highest per share dividend.
SELECT T2.legalname FROM dividend AS T1 JOIN issuer AS T2 ON T1.issuerid = T2.issuerid WHERE T2.sector = 'Food Processing' ORDER BY T1.pershare DESC LIMIT 1;

-- ? Show the numbers, classes and quantities of the certificates held by the oldest shareholder.
-- ? What certificates does the earliest born holder have? List certificate number, share class and quantity.
SELECT certno, shareclass, qty FROM certificate WHERE heldby = (SELECT id FROM shareholder ORDER BY dob ASC LIMIT 1);

-- ? Which issuers paid at least 2 dividends after 2022-12-31? List the id and trading name.
-- ? Give the ids and trading names of issuers with 2 or more dividends whose payment date is later than 2022-12-31.
SELECT T1.issuerid, T1.tradingname FROM issuer AS T1 JOIN dividend AS T2 ON T1.issuerid = T2.issuerid WHERE T2.paidon > '2022-12-31' GROUP BY T1.issuerid HAVING count(*) >= 2;

-- ? Which issuers declared at least 2 dividends after 2022-12-31? List the id and trading name.
-- ? Give the ids and trading names of issuers with 2 or more dividends whose declaration date is later than 2022-12-31.
SELECT T1.issuerid, T1.tradingname FROM issuer AS T1 JOIN dividend AS T2 ON T1.issuerid = T2.issuerid WHERE T2.declaredon > '2022-12-31' GROUP BY T1.issuerid HAVING count(*) >= 2;

-- ? How many shareholders have not granted a proxy to anyone?
-- ? Count the holders who never appointed a proxy.
SELECT count(*) FROM shareholder WHERE id NOT IN (SELECT grantor FROM proxy);

-- ? Which shareholder has been appointed as a proxy most often, and what town do they live in?
-- ? Give the name and town of the most frequent appointee.
SELECT T1.name, T1.town FROM shareholder AS T1 JOIN proxy AS T2 ON T1.id = T2.appointee GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the certificates of no fewer than 1000 shares bought above par value. Give their numbers and issue dates.
-- ? List certificate number and date of issue where the quantity is at least 1000 and the price paid exceeds the par value.
SELECT certno, issuedate FROM certificate WHERE qty >= 1000 AND pricepaid > parvalue;

-- ? Which sectors have listed issuers but no unlisted ones?
-- ? Show the sectors with a listed issuer, excluding any sector having an issuer that is not listed.
SELECT sector FROM issuer WHERE listed = 'Y' EXCEPT SELECT sector FROM issuer WHERE listed = 'N';

-- ? Who are the 3 holders with the most shares in Tarn Holdings Ltd? Show names and share totals.
-- ? List the name and summed quantity of the top 3 shareholders of Tarn Holdings Ltd by summed quantity.
SELECT T1.name, sum(T2.qty) FROM shareholder AS T1 JOIN certificate AS T2 ON T1.id = T2.heldby JOIN issuer AS T3 ON T2.issuerid = T3.issuerid WHERE T3.legalname = 'Tarn Holdings Ltd' GROUP BY T1.id ORDER BY sum(T2.qty) DESC LIMIT 3;

-- ? Find the names of shareholders who are of kind Trustee or hold more than 10000 shares in total.
-- ? Which holders are either a Trustee or have certificates summing to a quantity over 10000?
SELECT name FROM shareholder WHERE kind = 'Trustee' UNION SELECT T1.name FROM shareholder AS T1 JOIN certificate AS T2 ON T1.id = T2.heldby GROUP BY T1.id HAVING sum(T2.qty) > 10000;

-- ? What are the names of shareholders with no shares in any Software issuer?
-- ? Who holds no certificate from the Software sector?
SELECT name FROM shareholder WHERE id NOT IN (SELECT T1.heldby FROM certificate AS T1 JOIN issuer AS T2 ON T1.issuerid = T2.issuerid WHERE T2.sector = 'Software');

-- ? In which town do the fewest Individual shareholders on the register live?
-- ? Give the least common town among holders of kind Individual.
SELECT town FROM shareholder WHERE kind = 'Individual' GROUP BY town ORDER BY count(*) ASC LIMIT 1;

-- ? Which issuers were incorporated later than the one trading as Tarn? Show their trading names alphabetically.
-- ? List in alphabetical order the trading names of issuers younger than the issuer whose trading name is Tarn.
SELECT tradingname FROM issuer WHERE incyear > (SELECT incyear FROM issuer WHERE tradingname = 'Tarn') ORDER BY tradingname ASC;

-- ? For the most recently issued certificate, show the holder's name, the issuer's legal name, the quantity and the price paid.
-- ? Who holds the newest certificate, and what is the legal name of its issuer? Include the number of shares and the price paid.
SELECT T2.name, T3.legalname, T1.qty, T1.pricepaid FROM certificate AS T1 JOIN shareholder AS T2 ON T1.heldby = T2.id JOIN issuer AS T3 ON T1.issuerid = T3.issuerid ORDER BY T1.issuedate DESC LIMIT 1;

-- ? How many different issuers have paid an Interim dividend above the average per share of all dividends?
-- ? Count the distinct issuers with an Interim dividend whose per share amount beats the overall average.
SELECT count(DISTINCT issuerid) FROM dividend WHERE kind = 'Interim' AND pershare > (SELECT avg(pershare) FROM dividend);
