CREATE TABLE registrar (id int PRIMARY KEY, name text, short_name text, hq_city text, estd_yr text, accredited text);
CREATE TABLE holder (holder_id int PRIMARY KEY, name text, org_type text, city text, admin_email text, billing_email text);
CREATE TABLE domain (dom_id int PRIMARY KEY, dom_name text, tld text, owned_by int REFERENCES holder(holder_id), sponsor int REFERENCES registrar(id), reg_date text, exp_date text, reg_fee real, renewal_fee real, auto_renew text);
CREATE TABLE transfer (id int PRIMARY KEY, dom_id int REFERENCES domain(dom_id), losing_reg int REFERENCES registrar(id), gaining_reg int REFERENCES registrar(id), status text, days_taken int);
INSERT INTO registrar VALUES (1,'Blue Anchor Names','BAN','Leeds','1999','Y'),(2,'Dot Harbour','DH','Porto','2011','N'),(3,'Name Orchard','NO1','Ghent','2006','Y');
INSERT INTO holder VALUES (1,'Fern Studio','Company','Porto','it@fern.example','pay@fern.example'),(2,'River Trust','Charity','Leeds','web@river.example','acc@river.example');
INSERT INTO domain VALUES (1,'fernworks','shop',1,1,'2018-03-01','2026-03-01',12,18,'Y'),(2,'cleanriver','org',2,2,'2021-07-09','2025-07-09',20,15,'N'),(3,'fernprints','shop',1,3,'2022-01-15','2027-01-15',9,18,'Y');
INSERT INTO transfer VALUES (1,1,2,1,'Completed',5),(2,2,1,2,'Rejected',9);

-- ? What are the names of the domains held by holders based in Porto?
-- ? List the name of every domain whose owner is in Porto.
SELECT T1.dom_name FROM domain AS T1 JOIN holder AS T2 ON T1.owned_by = T2.holder_id WHERE T2.city = 'Porto';

-- ? What are the names of the domains sponsored by registrars headquartered in Porto?
-- ? List the name of every domain whose registrar has its head office in Porto.
SELECT T1.dom_name FROM domain AS T1 JOIN registrar AS T2 ON T1.sponsor = T2.id WHERE T2.hq_city = 'Porto';

-- ? Which registrar lost the most domains in transfers? Give its name and the year it was established.
-- ? Show the name and founding year of the registrar that was most often the losing side of a transfer.
SELECT T1.name, T1.estd_yr FROM registrar AS T1 JOIN transfer AS T2 ON T1.id = T2.losing_reg GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Which registrar gained the most domains in transfers? Give its name and the year it was established.
-- ? Show the name and founding year of the registrar that was most often the gaining side of a transfer.
SELECT T1.name, T1.estd_yr FROM registrar AS T1 JOIN transfer AS T2 ON T1.id = T2.gaining_reg GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? For each top level domain, show the average registration and renewal fees.
-- ? List every TLD with how much it costs on average to register and to renew.
SELECT tld, avg(reg_fee), avg(renewal_fee) FROM domain GROUP BY tld;

-- ? Which domain expires first? List its name, its expiry date and the billing email of its holder.
-- ? Give the domain name, date of expiration and owner's billing email for the domain with the earliest expiration.
SELECT T1.dom_name, T1.exp_date, T2.billing_email FROM domain AS T1 JOIN holder AS T2 ON T1.owned_by = T2.holder_id ORDER BY T1.exp_date ASC LIMIT 1;

-- ? Which domain was registered first? List its name, its expiry date and the admin email of its holder.
-- ? Give the domain name, date of expiration and owner's administrative email for the domain with the earliest registration.
SELECT T1.dom_name, T1.exp_date, T2.admin_email FROM domain AS T1 JOIN holder AS T2 ON T1.owned_by = T2.holder_id ORDER BY T1.reg_date ASC LIMIT 1;

-- ? Find the names of holders who do not own any domain with the top level domain "shop".
-- ? Which holders have no domain under the "shop" TLD? Give their names.
SELECT name FROM holder WHERE holder_id NOT IN (SELECT owned_by FROM domain WHERE tld = 'shop');

-- ? Find the names of holders who own some domain with a top level domain other than "shop".
-- ? Which holders have a domain whose TLD is not "shop"? Give each name once.
SELECT DISTINCT T1.name FROM holder AS T1 JOIN domain AS T2 ON T1.holder_id = T2.owned_by WHERE T2.tld != 'shop';

-- ? What are the short names of registrars that sponsor both "shop" and "org" domains?
-- ? Give the abbreviated name of each registrar that has a domain with TLD "shop" and also one with TLD "org".
SELECT T1.short_name FROM registrar AS T1 JOIN domain AS T2 ON T1.id = T2.sponsor WHERE T2.tld = 'shop' INTERSECT SELECT T1.short_name FROM registrar AS T1 JOIN domain AS T2 ON T1.id = T2.sponsor WHERE T2.tld = 'org';

-- ? What are the different short names of registrars that sponsor either "shop" or "org" domains?
-- ? Give the distinct abbreviated names of registrars that have a domain with TLD "shop" or "org".
SELECT DISTINCT T1.short_name FROM registrar AS T1 JOIN domain AS T2 ON T1.id = T2.sponsor WHERE T2.tld = 'shop' OR T2.tld = 'org';

-- ? How many domains cost more to renew than to register?
-- ? Count the domains whose renewal fee is above their registration fee.
SELECT count(*) FROM domain WHERE renewal_fee > reg_fee;

-- ? What is the average renewal fee of the domains that have never been in a transfer?
-- ? For domains without any transfer, how much does renewing cost on average?
SELECT avg(renewal_fee) FROM domain WHERE dom_id NOT IN (SELECT dom_id FROM transfer);

-- ? Show the id and name of the holders with at least 3 domains that renew automatically.
-- ? Which holders own 3 or more domains with auto renew on? List the id and the name.
SELECT T1.holder_id, T1.name FROM holder AS T1 JOIN domain AS T2 ON T1.holder_id = T2.owned_by WHERE T2.auto_renew = 'Y' GROUP BY T1.holder_id HAVING count(*) >= 3;

-- ? Which holder pays the most in renewal fees altogether? Show the name and organization type.
-- ? Give the name and type of organisation of the holder whose domains have the largest total renewal fee.
SELECT T1.name, T1.org_type FROM holder AS T1 JOIN domain AS T2 ON T1.holder_id = T2.owned_by GROUP BY T1.holder_id ORDER BY sum(T2.renewal_fee) DESC LIMIT 1;

-- ? Which holder owns the most domains? Show the name and organization type.
-- ? Give the name and type of organisation of the holder with the largest number of domains.
SELECT T1.name, T1.org_type FROM holder AS T1 JOIN domain AS T2 ON T1.holder_id = T2.owned_by GROUP BY T1.holder_id ORDER BY count(*) DESC LIMIT 1;

-- ? How many domains does the oldest registrar sponsor?
-- ? Count the domains of the registrar that was established earliest.
SELECT count(*) FROM domain WHERE sponsor = (SELECT id FROM registrar ORDER BY estd_yr ASC LIMIT 1);

-- ? List the names of accredited registrars set up since 2005, from the newest to the oldest.
-- ? Which registrars are accredited and were established in 2005 or later? Sort the names by establishment year descending.
SELECT name FROM registrar WHERE accredited = 'Y' AND estd_yr >= 2005 ORDER BY estd_yr DESC;

-- ? For each rejected transfer, show the domain name, the name of its holder and how long the transfer took.
-- ? What are the domain names, owner names and days taken of the transfers with status Rejected?
SELECT T2.dom_name, T3.name, T1.days_taken FROM transfer AS T1 JOIN domain AS T2 ON T1.dom_id = T2.dom_id JOIN holder AS T3 ON T2.owned_by = T3.holder_id WHERE T1.status = 'Rejected';

-- ? How many different registrars sponsor the domains of Charity holders?
-- ? Count the distinct registrars used by domain owners whose organization type is Charity.
SELECT count(DISTINCT T1.sponsor) FROM domain AS T1 JOIN holder AS T2 ON T1.owned_by = T2.holder_id WHERE T2.org_type = 'Charity';

-- ? Which cities have a holder but no registrar headquarters?
-- ? Show the cities of holders except those where some registrar is based.
SELECT city FROM holder EXCEPT SELECT hq_city FROM registrar;

-- ? Find the names of registrars that were founded before 2000 or sponsor more than 50 domains.
-- ? Which registrars either have an establishment year earlier than 2000 or have over 50 domains?
SELECT name FROM registrar WHERE estd_yr < 2000 UNION SELECT T1.name FROM registrar AS T1 JOIN domain AS T2 ON T1.id = T2.sponsor GROUP BY T1.id HAVING count(*) > 50;

-- ? What is the longest time a completed transfer to Blue Anchor Names has taken?
-- ? Give the maximum days taken among Completed transfers where the gaining registrar is Blue Anchor Names.
SELECT max(T1.days_taken) FROM transfer AS T1 JOIN registrar AS T2 ON T1.gaining_reg = T2.id WHERE T1.status = 'Completed' AND T2.name = 'Blue Anchor Names';

-- ? What is the longest time a completed transfer away from Blue Anchor Names has taken?
-- ? Give the maximum days taken among Completed transfers where the losing registrar is Blue Anchor Names.
SELECT max(T1.days_taken) FROM transfer AS T1 JOIN registrar AS T2 ON T1.losing_reg = T2.id WHERE T1.status = 'Completed' AND T2.name = 'Blue Anchor Names';

-- ? Which domains are dearer to renew than every "org" domain? List the names and the registration and expiry dates.
-- ? Show the name, date registered and date of expiry of domains with a renewal fee above the highest one in the "org" TLD.
SELECT dom_name, reg_date, exp_date FROM domain WHERE renewal_fee > (SELECT max(renewal_fee) FROM domain WHERE tld = 'org');

-- ? Which top level domains have an average registration fee of no more than 15?
-- ? List the TLDs where registering costs at most 15 on average.
SELECT tld FROM domain GROUP BY tld HAVING avg(reg_fee) <= 15;

-- ? Which top level domains have no more than 15 domains?
-- ? List the TLDs under which at most 15 domains exist.
SELECT tld FROM domain GROUP BY tld HAVING count(*) <= 15;

-- ? Show each transfer status with the number of transfers, from the slowest to the quickest on average.
-- ? How many transfers are there in each status? Order the statuses by average days taken, descending.
SELECT status, count(*) FROM transfer GROUP BY status ORDER BY avg(days_taken) DESC;

-- ? What are the distinct admin and billing emails of holders who have a domain with a registrar that is not accredited?
-- ? Find holders using an unaccredited registrar for some domain. List their administrative and billing emails without repeats.
SELECT DISTINCT T1.admin_email, T1.billing_email FROM holder AS T1 JOIN domain AS T2 ON T1.holder_id = T2.owned_by JOIN registrar AS T3 ON T2.sponsor = T3.id WHERE T3.accredited = 'N';

-- ? List the names and renewal fees of the domains in the most common top level domain.
-- ? Which domains belong to the TLD that has the most domains? Give name and cost to renew.
SELECT dom_name, renewal_fee FROM domain WHERE tld = (SELECT tld FROM domain GROUP BY tld ORDER BY count(*) DESC LIMIT 1);

-- ? Show the names of the losing and the gaining registrar of transfers that took more than 7 days.
-- ? For transfers lasting over 7 days, which registrar did the domain leave and which did it go to?
SELECT T2.name, T3.name FROM transfer AS T1 JOIN registrar AS T2 ON T1.losing_reg = T2.id JOIN registrar AS T3 ON T1.gaining_reg = T3.id WHERE T1.days_taken > 7;

-- ? How many domains of Dot Harbour expire before 2026-01-01 and do not renew automatically?
-- ? Count the domains sponsored by Dot Harbour with an expiry date earlier than 2026-01-01 and auto renew off.
SELECT count(*) FROM domain AS T1 JOIN registrar AS T2 ON T1.sponsor = T2.id WHERE T2.name = 'Dot Harbour' AND T1.exp_date < '2026-01-01' AND T1.auto_renew = 'N';
