CREATE TABLE Sponsor_Group (Grp_ID int PRIMARY KEY, Name text, Town text, Vols int, Raised_Amt int, Spent_Amt int, Church_Led int);
CREATE TABLE Caseworker (ID int PRIMARY KEY, Name text, Town text, Yrs_Exp int);
CREATE TABLE Family (ID int PRIMARY KEY, Name text, Adults int, Kids int, Approved text, Arrived text, Sponsor int REFERENCES Sponsor_Group(Grp_ID), Key_Worker int REFERENCES Caseworker(ID), Backup_Worker int REFERENCES Caseworker(ID));
CREATE TABLE Support (ID int PRIMARY KEY, Fam int REFERENCES Family(ID), Need text, Wks int, Value real, Ongoing int);
INSERT INTO Sponsor_Group VALUES (1,'Open Arms','Ferrybridge',22,14000,9100,0),(2,'Group of 5','Little Stoke',7,9000,9600,1);
INSERT INTO Caseworker VALUES (1,'Zara Mills','Little Stoke',9),(2,'Eli Stone','Ferrybridge',2);
INSERT INTO Family VALUES (1,'Haddad',2,3,'2022-03-01','2022-08-15',1,1,2),(2,'Tesfay',1,2,'2022-11-10','2023-02-04',1,2,1),(3,'Karimi',4,0,'2023-05-22','2023-12-01',2,1,2);
INSERT INTO Support VALUES (1,1,'Interpreting',26,1300,0),(2,1,'Job Search',12,400,1),(3,3,'Interpreting',8,520,1);

-- ? Which families have Eli Stone as key worker?
-- ? For whom is Eli Stone the main contact?
SELECT T1.Name FROM Family AS T1 JOIN Caseworker AS T2 ON T1.Key_Worker = T2.ID WHERE T2.Name = 'Eli Stone';

-- ? Which families have Eli Stone as backup worker?
-- ? For whom is Eli Stone the stand-in?
SELECT T1.Name FROM Family AS T1 JOIN Caseworker AS T2 ON T1.Backup_Worker = T2.ID WHERE T2.Name = 'Eli Stone';

-- ? Town of the Haddad family's sponsor group?
-- ? Where are the backers of the Haddad household based?
SELECT T2.Town FROM Family AS T1 JOIN Sponsor_Group AS T2 ON T1.Sponsor = T2.Grp_ID WHERE T1.Name = 'Haddad';

-- ? Town of the Haddad family's key worker?
-- ? Where is the main caseworker of the Haddad household based?
SELECT T2.Town FROM Family AS T1 JOIN Caseworker AS T2 ON T1.Key_Worker = T2.ID WHERE T1.Name = 'Haddad';

-- ? How many families arrived since 2023-01-01?
-- ? Count households that got here on or after 2023-01-01.
SELECT count(*) FROM Family WHERE Arrived >= '2023-01-01';

-- ? How many kids arrived since 2023-01-01?
-- ? Count the children who got here on or after 2023-01-01.
SELECT sum(Kids) FROM Family WHERE Arrived >= '2023-01-01';

-- ? How many families were approved since 2023-01-01?
-- ? Count households given the go-ahead on or after 2023-01-01.
SELECT count(*) FROM Family WHERE Approved >= '2023-01-01';

-- ? Name the group with the highest raised amount.
-- ? Which backers collected the most money?
SELECT Name FROM Sponsor_Group ORDER BY Raised_Amt DESC LIMIT 1;

-- ? Name the group with the highest spent amount.
-- ? Which backers paid out the most money?
SELECT Name FROM Sponsor_Group ORDER BY Spent_Amt DESC LIMIT 1;

-- ? Name the group with the highest number of families.
-- ? Which backers took on the most households?
SELECT T1.Name FROM Sponsor_Group AS T1 JOIN Family AS T2 ON T1.Grp_ID = T2.Sponsor GROUP BY T1.Grp_ID ORDER BY count(*) DESC LIMIT 1;

-- ? How many volunteers has Group of 5?
-- ? How many people help out in Group of 5?
SELECT Vols FROM Sponsor_Group WHERE Name = 'Group of 5';

-- ? How many groups have over 5 volunteers?
-- ? Count the backing teams with more than 5 helpers.
SELECT count(*) FROM Sponsor_Group WHERE Vols > 5;

-- ? Families with no Interpreting support.
-- ? Which households never got Interpreting?
SELECT Name FROM Family WHERE ID NOT IN (SELECT Fam FROM Support WHERE Need = 'Interpreting');

-- ? Families with support other than Interpreting.
-- ? Which households got help with something besides Interpreting?
SELECT Name FROM Family WHERE ID IN (SELECT Fam FROM Support WHERE Need != 'Interpreting');

-- ? Ids of families with both Interpreting and Job Search support.
-- ? Who got Interpreting and also Job Search help? Household ids.
SELECT Fam FROM Support WHERE Need = 'Interpreting' INTERSECT SELECT Fam FROM Support WHERE Need = 'Job Search';

-- ? Ids of families with Interpreting but no Job Search support.
-- ? Who got Interpreting without any Job Search help? Household ids.
SELECT Fam FROM Support WHERE Need = 'Interpreting' EXCEPT SELECT Fam FROM Support WHERE Need = 'Job Search';

-- ? Needs whose total value is over 1000.
-- ? Which kinds of help were worth more than 1000 added up?
SELECT Need FROM Support GROUP BY Need HAVING sum(Value) > 1000;

-- ? Needs whose ongoing support has a total value over 500.
-- ? Looking only at help that hasn't ended, which kinds are worth more than 500 added up?
SELECT Need FROM Support WHERE Ongoing = 1 GROUP BY Need HAVING sum(Value) > 500;

-- ? What is the earliest arrival date?
-- ? When did the first household get here?
SELECT min(Arrived) FROM Family;

-- ? Which family has the earliest arrival date?
-- ? Who got here first?
SELECT Name FROM Family ORDER BY Arrived ASC LIMIT 1;

-- ? Needs and weeks of support for the family with the earliest arrival date.
-- ? What help did the first household to get here receive, and for how long?
SELECT Need, Wks FROM Support WHERE Fam = (SELECT ID FROM Family ORDER BY Arrived ASC LIMIT 1);

-- ? Show each family's name, kids and adults, and arrival date. Also the sponsor group's name.
-- ? List households with how many children and grown-ups they have, when they got here, and who backs them.
SELECT T1.Name, T1.Kids, T1.Adults, T1.Arrived, T2.Name FROM Family AS T1 JOIN Sponsor_Group AS T2 ON T1.Sponsor = T2.Grp_ID;

-- ? Total value of support to families of Open Arms.
-- ? What is all the help for households backed by Open Arms worth?
SELECT sum(T1.Value) FROM Support AS T1 JOIN Family AS T2 ON T1.Fam = T2.ID JOIN Sponsor_Group AS T3 ON T2.Sponsor = T3.Grp_ID WHERE T3.Name = 'Open Arms';

-- ? Groups that are not church led, have at least 10 volunteers and raised more than 12000.
-- ? Which backers aren't run by a church, have 10 or more helpers and collected over 12000?
SELECT Name FROM Sponsor_Group WHERE Church_Led = 0 AND Vols >= 10 AND Raised_Amt > 12000;

-- ? Groups that spent more than they raised.
-- ? which backers are in the red
SELECT Name FROM Sponsor_Group WHERE Spent_Amt > Raised_Amt;

-- ? I need the names of caseworkers by years of experience, lowest first.
-- ? List our staff from greenest to most seasoned.
SELECT Name FROM Caseworker ORDER BY Yrs_Exp ASC;

-- ? Average weeks that a family's Interpreting support runs?
-- ? How long does Interpreting last on average?
SELECT avg(Wks) FROM Support WHERE Need = 'Interpreting';

-- ? Families with 0 kids?
-- ? Which households have 0 children?
SELECT Name FROM Family WHERE Kids = 0;

-- ? Number of adults in the Karimi family.
-- ? how many grown-ups are the Karimi lot
SELECT Adults FROM Family WHERE Name = 'Karimi';

-- ? How many different needs were supported?
-- ? Count the distinct kinds of help.
SELECT count(DISTINCT Need) FROM Support;

-- ? Average kids in families with no support.
-- ? Households that got no help have how many children on average?
SELECT avg(Kids) FROM Family WHERE ID NOT IN (SELECT Fam FROM Support);
