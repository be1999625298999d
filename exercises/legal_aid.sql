CREATE TABLE provider (acct_no int PRIMARY KEY, name text, town text, lawyers int, nfp text);
CREATE TABLE applicant (id int PRIMARY KEY, name text, town text, mthly_income int, savings int, dependants int, on_benefits text);
CREATE TABLE certificate (cert_no int PRIMARY KEY, client int REFERENCES applicant(id), firm int REFERENCES provider(acct_no), law_area text, applied_dt text, issued_dt text, maximum int);
CREATE TABLE bill (id int PRIMARY KEY, cert int REFERENCES certificate(cert_no), stage text, hrs real, claimed real, paid real);
INSERT INTO provider VALUES (1,'Hale Brooks','Marlow Bay',14,'N'),(2,'Advice Point','Denby',5,'Y');
INSERT INTO applicant VALUES (1,'Kim Osei','Denby',980,300,2,'Y'),(2,'Lars Penn','Marlow Bay',1450,2200,0,'N'),(3,'Mia Torr','Denby',720,900,3,'Y');
INSERT INTO certificate VALUES (11,1,1,'Family','2023-01-05','2023-02-01',5000),(12,1,2,'Debt','2023-06-12','2023-06-20',1500),(13,2,2,'Mental Health','2024-02-02','2024-03-18',2500);
INSERT INTO bill VALUES (1,11,'Interim',12,900,850),(2,11,'Final',30,2400,2400),(3,13,'Final',9,700,520);

-- ? What is the maximum on certificate 11?
-- ? What's the spending cap of grant 11?
SELECT maximum FROM certificate WHERE cert_no = 11;

-- ? What is the maximum claimed in a bill on certificate 11?
-- ? What's the most that one invoice asked for under grant 11?
SELECT max(claimed) FROM bill WHERE cert = 11;

-- ? Total claimed in Final stage bills?
-- ? How much did Final invoices ask for altogether?
SELECT sum(claimed) FROM bill WHERE stage = 'Final';

-- ? Total paid on Final stage bills?
-- ? How much did we really hand over for Final invoices altogether?
SELECT sum(paid) FROM bill WHERE stage = 'Final';

-- ? Certificate numbers whose applicant is in Denby.
-- ? Which grants help someone living in Denby? Numbers.
SELECT T1.cert_no FROM certificate AS T1 JOIN applicant AS T2 ON T1.client = T2.id WHERE T2.town = 'Denby';

-- ? Certificate numbers whose provider is in Denby.
-- ? Which grants are handled by a practice in Denby? Numbers.
SELECT T1.cert_no FROM certificate AS T1 JOIN provider AS T2 ON T1.firm = T2.acct_no WHERE T2.town = 'Denby';

-- ? Applicants with a monthly income under 1000.
-- ? Who earns less than 1000 a month?
SELECT name FROM applicant WHERE mthly_income < 1000;

-- ? Applicants with savings under 1000.
-- ? Who has less than 1000 put by?
SELECT name FROM applicant WHERE savings < 1000;

-- ? Applicants with more than 1 dependant.
-- ? Who has over 1 person to support?
SELECT name FROM applicant WHERE dependants > 1;

-- ? Applicants with more than 1 certificate.
-- ? Who was granted aid more than 1 time?
SELECT T1.name FROM applicant AS T1 JOIN certificate AS T2 ON T1.id = T2.client GROUP BY T1.id HAVING count(*) > 1;

-- ? Which provider has the most lawyers?
-- ? Name the practice with the biggest legal staff.
SELECT name FROM provider ORDER BY lawyers DESC LIMIT 1;

-- ? Which provider has the most certificates?
-- ? Name the practice handling the most grants.
SELECT T1.name FROM provider AS T1 JOIN certificate AS T2 ON T1.acct_no = T2.firm GROUP BY T1.acct_no ORDER BY count(*) DESC LIMIT 1;

-- ? Which provider has been paid the most over all bills?
-- ? Name the practice that received the most money in all.
SELECT T1.name FROM provider AS T1 JOIN certificate AS T2 ON T1.acct_no = T2.firm JOIN bill AS T3 ON T2.cert_no = T3.cert GROUP BY T1.acct_no ORDER BY sum(T3.paid) DESC LIMIT 1;

-- ? Law areas of certificates with no Final bill.
-- ? For grants still awaiting a Final invoice, what field is each in?
SELECT law_area FROM certificate WHERE cert_no NOT IN (SELECT cert FROM bill WHERE stage = 'Final');

-- ? Law areas of certificates with a bill that isn't Final.
-- ? For grants having an invoice other than a Final one, what field is each in?
SELECT law_area FROM certificate WHERE cert_no IN (SELECT cert FROM bill WHERE stage != 'Final');

-- ? Applicants on benefits with certificates in both Family and Debt.
-- ? Who on welfare got aid for a Family matter and a Debt one too?
SELECT T1.name FROM applicant AS T1 JOIN certificate AS T2 ON T1.id = T2.client WHERE T1.on_benefits = 'Y' AND T2.law_area = 'Family' INTERSECT SELECT T1.name FROM applicant AS T1 JOIN certificate AS T2 ON T1.id = T2.client WHERE T1.on_benefits = 'Y' AND T2.law_area = 'Debt';

-- ? How many different applicants have certificates in Family or Debt?
-- ? Count the distinct people aided in either a Family or a Debt matter.
SELECT count(DISTINCT client) FROM certificate WHERE law_area = 'Family' OR law_area = 'Debt';

-- ? When was certificate 13 applied for?
-- ? On what day was grant 13 requested?
SELECT applied_dt FROM certificate WHERE cert_no = 13;

-- ? When was certificate 13 issued?
-- ? On what day did grant 13 come through?
SELECT issued_dt FROM certificate WHERE cert_no = 13;

-- ? What is the lowest monthly income of an applicant?
-- ? How little does the worst paid person earn?
SELECT min(mthly_income) FROM applicant;

-- ? What are the savings of the applicant with the lowest monthly income?
-- ? How much has the worst paid person put by?
SELECT savings FROM applicant ORDER BY mthly_income ASC LIMIT 1;

-- ? Law areas of the certificates of the applicant with the lowest monthly income.
-- ? In what fields did the worst paid person get aid?
SELECT law_area FROM certificate WHERE client = (SELECT id FROM applicant ORDER BY mthly_income ASC LIMIT 1);

-- ? List certificate number, provider and applicant names, and issue and application dates.
-- ? For each grant give its number, the practice, and the person helped. Then when it came through and when it was requested.
SELECT T1.cert_no, T2.name, T3.name, T1.issued_dt, T1.applied_dt FROM certificate AS T1 JOIN provider AS T2 ON T1.firm = T2.acct_no JOIN applicant AS T3 ON T1.client = T3.id;

-- ? Applicants of Denby with at least 2 dependants and savings not above 500.
-- ? Who lives in Denby, supports 2 or more people and has 500 or less in the bank?
SELECT name FROM applicant WHERE town = 'Denby' AND dependants >= 2 AND savings <= 500;

-- ? Stages and their average hours, from highest average to lowest.
-- ? Show each invoice phase with mean time billed, most time-consuming first.
SELECT stage, avg(hrs) FROM bill GROUP BY stage ORDER BY avg(hrs) DESC;

-- ? Ids of bills where less was paid than claimed.
-- ? Which invoices got cut? ids
SELECT id FROM bill WHERE paid < claimed;

-- ? which providers are not-for-profit
-- ? Name the practices that don't work for profit.
SELECT name FROM provider WHERE nfp = 'Y';

-- ? How many lawyers does Hale Brooks have for its clients?
-- ? Size of the legal staff at Hale Brooks?
SELECT lawyers FROM provider WHERE name = 'Hale Brooks';

-- ? Town of Mia Torr?
-- ? Where's Mia Torr live?
SELECT town FROM applicant WHERE name = 'Mia Torr';

-- ? Average income of applicants without a certificate.
-- ? What do people who were never granted aid earn on average?
SELECT avg(mthly_income) FROM applicant WHERE id NOT IN (SELECT client FROM certificate);

-- ? Number of Mental Health certificates?
-- ? how many grants were for Mental Health
SELECT count(*) FROM certificate WHERE law_area = 'Mental Health';

-- ? All towns with a provider or an applicant.
-- ? List places where either a practice is based or someone seeking aid lives.
SELECT town FROM provider UNION SELECT town FROM applicant;
